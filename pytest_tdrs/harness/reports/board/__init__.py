"""The board: a run as one self-contained HTML page.

`page.py` puts plain templates, styles and scripts in one file, with no build step. The content
security policy allows that one style sheet and script, so a `style` attribute or `innerHTML` fails.
`pytest tests/board` drives the page in the `chromium` on PATH.
"""
