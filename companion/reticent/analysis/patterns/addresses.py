"""Street addresses, postcodes and map coordinates."""

from collections.abc import Iterator

import regex

from reticent.analysis.lexicon import word_set
from reticent.analysis.patterns.cues import ALONE_AFTER, ALONE_BEFORE, Cue
from reticent.analysis.windows import Range

_SURE_STREET = "street|avenue|ave|boulevard|blvd|road|rd|crescent|terrace|parkway|pkwy|mews"
# These are everyday words too, so they need capitals or a cue.
_MAYBE_STREET = "st|lane|ln|drive|dr|court|ct|place|pl|way|close|circle|square|gardens|grove|row|highway|hwy|trail"
_STREET = regex.compile(
    rf"(?:\b(?:flat|apt\.?|apartment|unit) \w{{1,4}},? )?{ALONE_BEFORE}(?<!#)(?P<number>\d{{1,5}}[a-d]?),? "
    r"(?P<name>(?:(?:[nsew]\.|st\.|\p{L}[\p{L}'’-]{0,24}+|\d{1,3}(?:st|nd|rd|th)) ){1,3}?)"
    rf"(?:(?P<sure>{_SURE_STREET})|{_MAYBE_STREET})(?![\w'’-])(?: (?:nw|ne|sw|se)\b)?"
    r"(?:\.?,? (?:(?:apt\.?|apartment|unit|suite|ste\.?|flat) #?|#)(?:\d{1,4}[a-z]?|[a-z])\b)?",
    regex.IGNORECASE,
)
_FOREIGN_STREET = regex.compile(
    r"\b(?:\p{Lu}[\p{L}-]{2,30}(?:straße|strasse|straat|gatan|gasse) \d{1,4}[a-z]?"
    r"|\d{1,4},? [Rr]ue (?:(?:de|du|des|la) ){0,2}\p{Lu}[\p{L}-]+"
    r"|(?:[Cc]alle|Avenida|Rua) (?:(?:de|del|la|da|do) ){0,2}(?:\p{Lu}\p{L}+,? ){1,3}\d{1,4}"
    r"|(?i:p\.? ?o\.? box) \d{1,6})\b"
)
_NOT_A_NAME = word_set(
    """the an my your our his her their this that these those of on in at to for from by with and or but is are was were
    be i we you it up down off across along into out over per each every one two way lane lanes mile miles km minute
    minutes min mins hour hours hr hrs day days week weeks month months year years yr second seconds am pm foot feet ft
    yard yards meter meters metre metres wheel inch speed car cars people times more other different straight
    consecutive gb tb mb point points percent best top hard flash usb first last next same no not games wins"""
)
_LANDMARKS = regex.compile(r"1[01] downing|1600 pennsylvania|221b baker|2[12] jump|10 cloverfield", regex.IGNORECASE)
# "3 straight road games" and "2019 wall street crash" go on to name something else.
_MODIFIES = regex.compile(
    r" (?:trips?|games?|wins?|loss|losses|bikes?|races?|tacos?|food|fighter|signs?|lights?|cars?|crash|journal|band)\b",
    regex.IGNORECASE,
)
_AT_ADDRESS = Cue(
    r"live[sd]?|living|address|addy|moved?|moving|house|home|flat|deliver|ship|send|mail|come|(?:at|to) $"
)

_STATES = (
    "AL|AK|AZ|AR|CA|CO|CT|DC|DE|FL|GA|HI|ID|IL|IN|IA|KS|KY|LA|ME|MD|MA|MI|MN|MS|MO|MT|NE|NV|NH|NJ|NM|NY|NC|ND|OH|OK|OR"
    "|PA|RI|SC|SD|TN|TX|UT|VT|VA|WA|WV|WI|WY"
)
_BRITISH = r"[A-PR-UWYZ](?:[A-HK-Y]\d[\dABEHMNPRV-Y]?|\d[\dA-HJKPS-UW]?) \d(?!ST|ND|RD|TH|[GT]B)[ABD-HJLNP-UW-Z]{2}"
_CANADIAN = r"[ABCEGHJ-NPRSTVXY]\d[ABCEGHJ-NPRSTV-Z] \d[ABCEGHJ-NPRSTV-Z]\d"
_POSTCODE = regex.compile(
    rf"{ALONE_BEFORE}(?:(?P<lettered>(?i:{_BRITISH}|{_CANADIAN}))"
    rf"|(?<=(?:\p{{Lu}}\p{{Ll}}+|,) (?:{_STATES}),? |(?i:, (?!in|or|me|id|hi|oh|ok)(?:{_STATES})) )\d{{5}}(?:-\d{{4}})?"
    rf"|(?<=\b(?:NSW|VIC|QLD|TAS) )(?!20[012])\d{{4}}){ALONE_AFTER}"
)
_NAMED_POSTCODE = regex.compile(
    r"\b(?:zip ?code|(?:my|our) zip|post ?code|postal code|eircode|pincode)(?:'s| is)?[ :]{1,3}"
    r"\K(?:\d{4,6}(?:-\d{4})?|[a-z]{1,2}\d[a-z\d]? ?\d[a-z\d]{2}|[a-z]\d\d ?[a-z\d]{4})" + ALONE_AFTER,
    regex.IGNORECASE,
)
_HARDWARE = regex.compile(r"(?:PS|GT|M|I|R|S|A|GEN)\d+ \d(?:DS|HZ|LB|FT|HR|YR|WD|HP|SD)", regex.IGNORECASE)

_DECIMAL_PAIR = regex.compile(
    r"(?<![\w.\p{Sc}-]|\d, ?)(?P<lat>[-+]?\d{1,2}\.(?P<places>\d{2,15}+))°? ?(?P<north>[NS])?(?:, ?| |/)"
    r"(?P<lon>[-+]?\d{1,3}\.(?P<places2>\d{2,15}+))(?:°? ?[EW]\b|°)?(?![\w%]|\.\d|, ?-?\d+\.\d+(?![\dzm]))"
)
_ARC = r"(\d{1,3})° ?[0-5]?\d(?:\.\d+)?['′’] ?(?:[0-5]?\d(?:\.\d+)?(?:[\"″”]|'') ?)?"
_DEGREES = regex.compile(rf"(?<![\w.]){_ARC}[NS],? ?{_ARC}[EW]\b")
_PLACE = Cue(r"coord\w*|gps|lat|latitude|location|located|pin|here|meet|camp\w*|live|house|(?:at|@) ?$")
_NOT_PLACE = Cue(
    r"loss|accuracy|mean|values?|scores?|vector|weights?|ratios?|rates?|prices?|results?|p|std|range|interval"
)


def find_streets(text: str) -> Iterator[Range]:
    for match in _STREET.finditer(text):
        name = match["name"].split()
        if any(word.lower() in _NOT_A_NAME and word != "First" for word in name) or name == ["a"]:
            continue
        if _LANDMARKS.search(match[0]) or _MODIFIES.match(text, match.end()):
            continue
        capitals = all(not word[0].islower() for word in name) and not text[match.end("name")].islower()
        year = regex.fullmatch(r"(?:19|20)\d\d", match["number"])
        if _AT_ADDRESS.before(text, match.start()) or (not year and (capitals or match["sure"])):
            yield match.span()
    for match in _FOREIGN_STREET.finditer(text):
        yield match.span()


def find_postcodes(text: str) -> Iterator[Range]:
    for match in _NAMED_POSTCODE.finditer(text):
        yield match.span()
    for match in _POSTCODE.finditer(text):
        if not match["lettered"] or not _HARDWARE.fullmatch(match[0]) or _AT_ADDRESS.before(text, match.start()):
            yield match.span()


def find_coordinates(text: str) -> Iterator[Range]:
    for match in _DECIMAL_PAIR.finditer(text):
        latitude, longitude = abs(float(match["lat"])), abs(float(match["lon"]))
        places = min(len(match["places"]), len(match["places2"]))
        if latitude > 90 or longitude > 180 or max(latitude, longitude) < 2:
            continue
        cued = places >= 3 and _PLACE.before(text, match.start())
        if match["north"] or cued or (places >= 4 and not _NOT_PLACE.before(text, match.start())):
            yield match.span()
    for match in _DEGREES.finditer(text):
        if int(match[1]) <= 90 and int(match[2]) <= 180:
            yield match.span()
