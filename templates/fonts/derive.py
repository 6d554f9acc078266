"""Derive Report Serif from Adobe's Source Serif 4: `python derive.py FOLDER_OF_ITS_TTF_FILES`.

It keeps Latin, Greek, Cyrillic and the signs of mathematics, and adds the few glyphs that matrices need.
The licence reserves the name "Source" for unchanged fonts, hence the new one.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

FACES = {"Regular": "Regular", "It": "Italic", "Semibold": "Bold"}
KEPT = "20-17F,192,1A0-1B0,218-21B,232-233,2C6-2DD,300-328,384-3CE,400-45F,490-491,1EA0-1EF9,2000-27FF"
# Each new glyph: its code, its width, and where to put copies of the full stop.
DOTS = {
    "vdots": (0x22EE, 300, [(0, 0), (0, 280), (0, 560)]),
    "cdots": (0x22EF, 900, [(0, 280), (300, 280), (600, 280)]),
    "ddots": (0x22F1, 900, [(0, 560), (300, 280), (600, 0)]),
}


def add_glyphs(font: TTFont) -> None:
    added = {0x207B: "endash.sups"}
    for name, (code, width, offsets) in DOTS.items():
        pen = TTGlyphPen(font.getGlyphSet())
        for x, y in offsets:
            pen.addComponent("period", (1, 0, 0, 1, x, y))
        font["glyf"][name] = pen.glyph()
        font["hmtx"][name] = (width, font["hmtx"]["period"][1])
        added[code] = name
    font.setGlyphOrder(font["glyf"].glyphOrder)
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap.update(added)


def add_hats(font: TTFont) -> None:
    """The font has no anchors for a circumflex on β and σ, so each gets a ligature that carries one."""
    glyphs, names, rules = font["glyf"], font.getBestCmap(), []
    mark = glyphs[names[0x302]]
    for letter in "βσ":
        base, hatted = names[ord(letter)], f"{names[ord(letter)]}.hat"
        pen = TTGlyphPen(font.getGlyphSet())
        pen.addComponent(base, (1, 0, 0, 1, 0, 0))
        across = (glyphs[base].xMin + glyphs[base].xMax - mark.xMin - mark.xMax) // 2 - 20
        pen.addComponent(names[0x302], (1, 0, 0, 1, across, glyphs[base].yMax + 60 - mark.yMin))
        glyphs[hatted], font["hmtx"][hatted] = pen.glyph(), font["hmtx"][base]
        rules.append(f"sub {base} {names[0x302]} by {hatted};")
    font.setGlyphOrder(glyphs.glyphOrder)
    systems = "".join(f"languagesystem {script} dflt;" for script in ("DFLT", "latn", "grek"))
    addOpenTypeFeaturesFromString(font, f"{systems} feature ccmp {{ {' '.join(rules)} }} ccmp;", tables=["GSUB"])


for source, face in FACES.items():
    font = TTFont(Path(sys.argv[1]) / f"SourceSerif4-{source}.ttf", recalcTimestamp=False, lazy=False)
    add_glyphs(font)
    add_hats(font)
    subsetter = subset.Subsetter(
        subset.Options(layout_features=["kern", "mark", "ccmp"], hinting=False, name_IDs=[0, 13, 14])
    )
    subsetter.populate(unicodes=subset.parse_unicodes(KEPT))
    subsetter.subset(font)
    for number, name in {1: "Report Serif", 2: face, 4: f"Report Serif {face}", 6: f"ReportSerif-{face}"}.items():
        font["name"].setName(name, number, 3, 1, 0x409)
    for flavor in (None, "woff2"):
        font.flavor = flavor
        font.save(Path(__file__).with_name(f"ReportSerif-{face}.{flavor or 'ttf'}"))
