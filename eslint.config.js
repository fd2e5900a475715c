// ESLint only holds the app to the oldest browsers that package.json names. Biome does the rest, and
// tsconfig.json's `lib` keeps out methods newer than those that browser-check.js supplies.
import css from "@eslint/css";
import compat from "eslint-plugin-compat";

export default [
  {
    files: ["src/**/*.js"],
    plugins: { compat },
    languageOptions: { ecmaVersion: 2022 },
    // Full screen is offered only where `document.fullscreenEnabled` says that it works.
    settings: { polyfills: ["document.fullscreenElement", "document.exitFullscreen"] },
    rules: {
      "compat/compat": "error",
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock", message: "Safari reads static blocks from 16.4 only." },
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Safari reads lookbehind from 16.4 only." },
      ],
    },
  },
  // Only the edition with no server runs these, and Pyodide sets its floor.
  { files: ["src/ardoise/worker/**/*.js", "src/ardoise/app/standalone/**/*.js"], rules: { "compat/compat": "off" } },
  {
    files: ["src/**/*.css"],
    plugins: { css },
    language: "css/css",
    languageOptions: { tolerant: true },
    rules: {
      "css/use-baseline": [
        "error",
        {
          available: 2021,
          // In each list: what css-fallback.js supplies, then what the oldest browsers have, or can do without.
          allowAtRules: ["container", "property"],
          allowUnits: ["cqw", "cqh", "dvh"],
          allowSelectors: ["has", "focus-visible", "backdrop"],
          allowMediaConditions: ["forced-colors"],
          allowProperties: [
            ...["container", "container-type", "translate", "scale", "rotate"],
            ...["outline", "appearance", "backface-visibility", "color-scheme", "user-select", "accent-color"],
            ...["forced-color-adjust", "resize", "scrollbar-width", "text-wrap"],
          ],
          allowPropertyValues: {
            "align-content": ["start", "end"],
            "align-items": ["safe"],
            "align-self": ["start", "end"],
            "break-after": ["avoid"],
            "font-family": ["ui-monospace"],
            "overflow-wrap": ["anywhere"],
          },
        },
      ],
    },
  },
  { files: ["**/browser-check.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
