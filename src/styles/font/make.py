"""Makes nunito-english.woff2. Run it from the project's root, with fontTools and brotli installed."""

from fontTools import subset, varLib
from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

SOURCE = "node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
# The same as the unicode-range in base.css.
LETTERS = "20-7E,A0,B7,D7,2013-2026,203A,2212"
# Where each weight lies on the source's own axis, so that those between the two ends stay as bold as they were.
WEIGHTS = {400: 235, 600: 355, 700: 500, 800: 657, 900: 819}

design = DesignSpaceDocument()
design.addAxisDescriptor(name="Weight", tag="wght", minimum=400, default=400, maximum=900, map=list(WEIGHTS.items()))
for weight in (400, 900):
    font = TTFont(SOURCE)
    cutter = subset.Subsetter(subset.Options(layout_features=["kern"]))
    cutter.populate(unicodes=subset.parse_unicodes(LETTERS))
    cutter.subset(font)
    design.addSourceDescriptor(font=instantiateVariableFont(font, {"wght": weight}), location={"Weight": WEIGHTS[weight]})

font, _, _ = varLib.build(design)
font.flavor = "woff2"
font.save("src/styles/font/nunito-english.woff2")
