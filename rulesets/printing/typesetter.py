"""The short-lived process that runs Typst. It is a script, and imports no other part of Kinroll.

Its arguments are the options as JSON, and the exit status for a refusal. The document comes as JSON on its input.
"""

import json
import sys
from pathlib import Path

import typst


def main() -> None:
    options = json.loads(sys.argv[1])
    folder = Path(__file__).parent
    fonts = typst.Fonts(include_embedded_fonts=False, font_paths=[folder / "fonts"])
    compiler = typst.Compiler(folder / "typst" / "document.typ", root=folder, font_paths=fonts)
    try:
        output = compiler.compile(sys_inputs={"document": sys.stdin.read()}, pdf_tags=False, **options)
    except typst.TypstError as fault:
        print(fault, file=sys.stderr)
        sys.exit(int(sys.argv[2]))
    assert isinstance(output, bytes)
    sys.stdout.buffer.write(output)


if __name__ == "__main__":
    main()
