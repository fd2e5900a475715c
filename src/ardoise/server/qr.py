"""A QR code in the terminal, dark on white: many cameras read nothing else."""

import segno


def print_qr(link: str) -> None:
    from rich.console import Console

    console = Console(highlight=False)
    rows = [list(row) for row in segno.make_qr(link).matrix_iter(border=2)]
    try:
        "▀▄█".encode(console.encoding)
    except UnicodeError:
        lines = ["".join("##" if dark else "  " for dark in row) for row in rows]
    else:
        pairs = zip(rows[::2], [*rows[1::2], [0] * len(rows)], strict=False)
        lines = ["".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(*pair, strict=True)) for pair in pairs]
    for line in lines:
        console.print(line, style="black on bright_white", soft_wrap=True)
