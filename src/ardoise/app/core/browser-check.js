// Written for browsers of any age: those that cannot run the app are told so, and those that can with help get it.
/* biome-ignore-all lint: nothing newer than ES5 may appear here */
(function () {
  var script = /** @type {HTMLScriptElement} */ (document.currentScript);
  if (!window.reportError || !window.HTMLDialogElement || !Array.prototype.at) {
    // The catalogue is out of such a browser's reach, so both languages stand here.
    window.onload = function () {
      document.body.innerHTML =
        '<main class="stack card"><h1>Ardoise</h1>' +
        '<p lang="fr">Ce navigateur est trop ancien pour Ardoise. Il faut au moins Safari 15.4, Firefox 102 ou Chrome 100.</p>' +
        '<p lang="en">This browser is too old for Ardoise. It needs at least Safari 15.4, Firefox 102 or Chrome 100.</p></main>';
    };
    return;
  }

  /** @param {string} name @param {(this: unknown[], ...given: any[]) => unknown} method */
  function supply(name, method) {
    if (!(name in Array.prototype)) Object.defineProperty(Array.prototype, name, { value: method, writable: true });
  }

  /** @param {string} name @param {Function} change Changes the list that it is called on. */
  function supplyOnCopy(name, change) {
    supply(name, function () {
      var copy = this.slice();
      change.apply(copy, arguments);
      return copy;
    });
  }

  supplyOnCopy("toSorted", Array.prototype.sort);
  supplyOnCopy("toSpliced", Array.prototype.splice);
  supplyOnCopy("toReversed", Array.prototype.reverse);
  supply("with", function (place, item) {
    return this.toSpliced(place, 1, item);
  });
  supply("findLastIndex", function (test) {
    return this.map(test).map(Boolean).lastIndexOf(true);
  });
  supply("findLast", function (test) {
    return this[this.findLastIndex(test)];
  });

  if (script.src && !(CSS.supports("container-type: size") && CSS.supports("selector(:has(a))"))) {
    var fallback = document.createElement("script");
    fallback.src = script.src.replace("browser-check", "css-fallback");
    document.head.appendChild(fallback);
  }
})();
