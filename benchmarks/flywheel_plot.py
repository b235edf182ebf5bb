"""Two lines by year, as SVG. It has a white ground of its own, so that it reads the same on a dark page."""

from html import escape
from itertools import count

WIDTH, HEIGHT = 640, 320
LEFT, RIGHT, TOP, BOTTOM = 52, 500, 72, 272
COLOURS = ("#0b62a4", "#b84a00")


def plot(title, subtitle, lines):
    years, most = max(map(len, lines.values())), max(1, *map(max, lines.values()))
    step = next(size * 10**power for power in count() for size in (1, 2, 5) if size * 10**power * 5 >= most)
    ceiling = -(-most // step) * step

    def x(year):
        return round(LEFT + (RIGHT - LEFT) * (year - 1) / (years - 1))

    def y(value):
        return round(BOTTOM - (BOTTOM - TOP) * value / ceiling)

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" role="img"'
        ' font-family="sans-serif" font-size="13" fill="#333">',
        f"<title>{escape(title)}</title>",
        f'<rect width="{WIDTH}" height="{HEIGHT}" rx="8" fill="#fff"/>',
        _text(20, 28, title, 'font-size="16" font-weight="bold"'),
        _text(20, 48, subtitle),
        _text((LEFT + RIGHT) // 2, BOTTOM + 38, "year", 'text-anchor="middle"'),
        *(_text(x(year), BOTTOM + 20, year, 'text-anchor="middle"') for year in range(1, years + 1, -(-years // 15))),
    ]
    for value in range(0, ceiling + 1, step):
        parts.append(f'<path d="M{LEFT} {y(value)}H{RIGHT}" stroke="#ddd"/>')
        parts.append(_text(LEFT - 10, y(value) + 4, value, 'text-anchor="end"'))
    label_at = HEIGHT
    for colour, (name, values) in zip(COLOURS, lines.items(), strict=True):
        points = [(x(year), y(value)) for year, value in enumerate(values, 1)]
        joined = " ".join(f"{across},{down}" for across, down in points)
        parts.append(f'<polyline points="{joined}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts += [f'<circle cx="{across}" cy="{down}" r="3" fill="{colour}"/>' for across, down in points]
        beside = points[-1][1] + 4
        label_at = beside if abs(beside - label_at) >= 16 else label_at - 16
        parts.append(_text(RIGHT + 10, label_at, f"{name}: {values[-1]}", f'fill="{colour}"'))
    return "\n".join([*parts, "</svg>\n"])


def _text(x, y, words, style=""):
    return f'<text x="{x}" y="{y}" {style}>{escape(str(words))}</text>'
