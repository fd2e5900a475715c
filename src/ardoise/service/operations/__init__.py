"""The table of operations. Each module loads on first use, so that the browser starts fast.

An operation is `async def name(context, ...) -> Reply`, and its annotations are its contract. `body` is the request's
JSON, or its bytes. The other parameters come from the path if it names them, else from the query.
"""

from ardoise.service.routing import Operation

JSON, PDF, SVG, HTML, TOML = "application/json", "application/pdf", "image/svg+xml", "text/html", "application/toml"
REPORTS = ("text/csv", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")

CONVERSATION = "/api/rooms/{code}/socket"

OPERATIONS = (
    Operation("POST", "/api/rooms", "rooms:create_room"),
    Operation("GET", "/api/rooms/{code}", "rooms:look_at_room"),
    Operation("POST", "/api/rooms/{code}/join", "rooms:join_room"),
    Operation("POST", "/api/rooms/{code}/commands", "rooms:send_command"),
    Operation("GET", "/api/rooms/{code}/review", "rooms:review_round"),
    Operation("GET", "/api/rooms/{code}/qr.svg", "qr:join_qr", files=(SVG,)),
    Operation("GET", "/api/rooms/{code}/marks", "marking:room_marks", files=REPORTS),
    Operation("GET", "/api/rooms/{code}/results", "rooms:list_results"),
    Operation("GET", "/api/device", "devices:look_at_device"),
    Operation("POST", "/api/players", "devices:add_player"),
    Operation("PATCH", "/api/players/{player_id}", "devices:change_player"),
    Operation("DELETE", "/api/players/{player_id}", "devices:delete_player"),
    Operation("GET", "/api/players/{player_id}/progress", "progress:look_at_progress"),
    Operation("POST", "/api/players/{player_id}/practice", "practice:practise"),
    Operation("GET", "/api/players/{player_id}/games", "progress:list_games"),
    Operation("GET", "/api/players/{player_id}/games/{match}", "progress:look_at_game"),
    Operation("GET", "/api/players/{player_id}/games/{match}/review", "progress:review_game"),
    Operation("GET", "/api/players/{player_id}/export", "progress:export_progress", files=(JSON,)),
    Operation("POST", "/api/progress/import", "progress:import_progress"),
    Operation("POST", "/api/progress/claim", "progress:claim_player"),
    Operation("POST", "/api/classes", "classes:create_class"),
    Operation("GET", "/api/classes/{class_id}", "classes:look_at_class"),
    Operation("PATCH", "/api/classes/{class_id}", "classes:change_class"),
    Operation("DELETE", "/api/classes/{class_id}", "classes:delete_class"),
    Operation("POST", "/api/classes/{class_id}/pupils", "classes:add_pupils"),
    Operation("POST", "/api/classes/{class_id}/pupils/{player_id}/card", "access:replace_card"),
    Operation("POST", "/api/classes/{class_id}/key", "access:replace_key"),
    Operation("PATCH", "/api/classes/{class_id}/devices/{device_id}", "access:change_device"),
    Operation("DELETE", "/api/classes/{class_id}/devices/{device_id}", "access:sign_out"),
    Operation("POST", "/api/keys", "access:show_key"),
    Operation("POST", "/api/cards", "access:show_card"),
    Operation("GET", "/api/daily/{day}", "daily:look_at_day"),
    Operation("POST", "/api/daily/{day}/{game}", "daily:try_puzzle"),
    Operation("GET", "/api/path", "path:look_at_path"),
    Operation("POST", "/api/path/{stage}", "path:play_stage"),
    Operation("GET", "/api/rooms/{code}/stage", "path:look_at_stage"),
    Operation("GET", "/api/games", "games:list_cards", constant=True),
    Operation("GET", "/api/games/{game}/rules", "games:preset"),
    Operation("GET", "/api/skills", "games:skills"),
    Operation("GET", "/api/catalogue", "games:catalogue", constant=True),
    Operation("GET", "/api/kit", "games:default_kit_file", files=(TOML,)),
    Operation("POST", "/api/kit", "games:read_kit_file"),
    Operation("POST", "/api/solve/{game}", "puzzles:solve"),
    Operation("POST", "/api/check/{game}", "puzzles:check"),
    Operation("POST", "/api/deal/{game}", "puzzles:deal_puzzle"),
    Operation("GET", "/api/codes/{code}", "puzzles:open_code"),
    Operation("POST", "/api/mark", "marking:mark", files=REPORTS),
    Operation("POST", "/api/mark/reading", "marking:reading"),
    Operation("POST", "/api/class-list", "marking:class_list"),
    Operation("POST", "/api/sheets", "sheets:sheets", files=(PDF,)),
    Operation("POST", "/api/sheets/contents", "sheets:contents"),
    Operation("POST", "/api/kits/{box}", "sheets:print_kit", files=(PDF,)),
    Operation("POST", "/api/projector/puzzle", "projector:puzzle_code"),
    Operation("POST", "/api/projector/wall", "projector:show_wall"),
    Operation("POST", "/api/series/deal", "series:deal"),
    Operation("POST", "/api/series/open", "series:open_file"),
    Operation("POST", "/api/series/redeal", "series:redeal"),
    Operation("POST", "/api/series/export", "series:export_file", files=(JSON, HTML, PDF)),
    Operation("GET", "/api/series/library", "library:list_series"),
    Operation("POST", "/api/series/library", "library:add_series"),
    Operation("GET", "/api/series/library/{series_id}", "library:look_at_series"),
    Operation("PATCH", "/api/series/library/{series_id}", "library:change_series"),
    Operation("DELETE", "/api/series/library/{series_id}", "library:delete_series"),
    Operation("GET", "/healthz", "devices:health"),
)
