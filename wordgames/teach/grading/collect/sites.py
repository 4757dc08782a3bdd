"""Read what each course site writes into the names of the files that it hands out."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

from wordgames.teach.grading.collect.names import names_work
from wordgames.teach.grading.records import SiteName

MOODLE = re.compile(r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<rest>.*)")
BLACKBOARD = re.compile(r"(?P<id>.+_.+)_attempt_(?P<when>[\d-]{19})_?(?P<rest>.*)")
BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-\d+ - (?P<name>.+?) - (?P<when>[^-]*\d{4}[^-]*?)( - (?P<rest>.+))?"
)
GRADESCOPE = re.compile(r"(?P<name>submission_(?P<id>\d+))")
CANVAS_ANONYMOUS = re.compile(
    r"(?P<late>LATE_)?(?P<name>anon_(?P<id>[A-Za-z\d]{5}))_((?P<turn>\d+)_|(?=(text|link)\.html))"
    r"(?P<rest>.+)"
)
CANVAS_TEXT = re.compile(r"(?P<name>.+?)_(?P<late>LATE_)?(?P<id>\d+)_(?P<rest>(text|link)\.html)")
CANVAS = re.compile(
    r"(?P<name>.+?)_(?P<late>(?i:LATE_))?(?P<id>\d{3,})_(?P<turn>\d{3,})_(?P<rest>.+)"
)
# A new site's ids are short, and so could be a date or the number of an exercise.
CANVAS_SHORT = re.compile(
    r"(?P<name>[^_A-Z ]+)_(?P<late>LATE_)?(?P<id>[1-9]\d*)_(?P<turn>[1-9]\d*)_(?P<rest>.+)"
)
DATE = re.compile(r"[^_]+_(20\d\d_\d\d?_\d\d?|\d\d?_\d\d?_20\d\d)(?!\d)")


def site_names(parts: Iterable[str]) -> dict[str, SiteName]:
    """The names that a site made. They are read together, since one alone can be ambiguous."""
    parts = set(parts)
    short = {part: found for part in parts if (found := CANVAS_SHORT.fullmatch(part))}
    attachments = Counter(found["turn"] for found in short.values())
    sites = {}
    for part in parts:
        forms = [("Moodle", MOODLE), ("Blackboard", BLACKBOARD), ("Brightspace", BRIGHTSPACE)]
        forms += [("Gradescope", GRADESCOPE), ("Canvas", CANVAS_ANONYMOUS)]
        if found := short.get(part):
            plausible = not DATE.match(part) and not names_work(found["name"])
            if found["late"] or (plausible and attachments[found["turn"]] == 1):
                forms.append(("Canvas", CANVAS_SHORT))
        for site, form in [*forms, ("Canvas", CANVAS), ("Canvas", CANVAS_TEXT)]:
            if found := form.fullmatch(part):
                sites[part] = _read(site, part, found.groupdict(""))
                break
    return sites | _with_usernames([one for one in sites.values() if one.site == "Blackboard"])


def _read(site: str, part: str, found: dict[str, str]) -> SiteName:
    rest, when = found.get("rest", ""), timestamp(found.get("when", ""))
    if site == "Canvas":  # which numbers a name that it has seen before
        rest = re.sub(r"-\d{1,2}(\.\w+)$", r"\1", rest)
    name, turn = found.get("name", "").strip(), int(found.get("turn") or when)
    return SiteName(site, name, found["id"], part, rest, turn, when, bool(found.get("late")))


@cache
def timestamp(text: str) -> float:
    """A site's time, in any language, taken to be in this computer's zone.

    It is 0 if it cannot be read, or can be read in two ways, as 01/03/2030 can.
    """
    # A file's name has no colons: Blackboard writes dashes, and Brightspace leaves them out.
    text = re.sub(r"^(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)$", r"\1 \2:\3:\4", text)
    text = re.sub(r"(\d{4}\D.*?|\d{4} )\b(\d\d?)(\d\d)(\D*)$", r"\1\2:\3\4", text)
    if not re.search(r"\d:\d\d", text):
        return 0
    import dateparser  # late, as it takes half a second

    orders = ["YMD"] if re.match(r"\d{4}", text) else ["DMY", "MDY"]
    strict = {"STRICT_PARSING": True, "PARSERS": ["absolute-time"]}
    found = {dateparser.parse(text, settings=strict | {"DATE_ORDER": one}) for one in orders}
    readings = [reading for reading in found if reading and 1970 < reading.year < 3000]
    return float(readings[0].timestamp()) if len(readings) == 1 else 0


def _with_usernames(names: list[SiteName]) -> dict[str, SiteName]:
    """Blackboard joins the title to the username with _, and both may hold one.

    The title is what the names have in common. The id stays whole, for a roster to decide.
    """
    by_first_word = defaultdict(list)
    for one in names:
        by_first_word[one.id.split("_")[0]].append(one.id.split("_")[:-1])
    titles = {word: len(os.path.commonprefix(lists)) for word, lists in by_first_word.items()}
    return {
        one.whole: one._replace(name=one.id.split("_", titles[one.id.split("_")[0]])[-1])
        for one in names
    }
