"""The schema of an assignment file, and a sentence for whatever does not fit it."""

from datetime import date, datetime, time
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, inspect

from wordgames.checking.help_levels import Help
from wordgames.checking.registry import unknown
from wordgames.phrases import brief

Number = Annotated[float, Meta(ge=0, le=1e9, description="a number, 0 or more, without quotes")]
Whole = Annotated[int, Meta(description="a whole number, without quotes")]
Share = Annotated[
    float, Meta(ge=0, le=1, description="a share from 0 to 1, such as 0.5, without quotes")
]
Text = Annotated[str, Meta(description="text in quotes")]
Name = Annotated[str | int, Meta(description="a name in quotes, or an id")]
Words = Annotated[list[str | int] | str | int, Meta(description='a list, such as ["one", "two"]')]


class Credit(Struct, frozen=True, forbid_unknown_fields=True):
    """Shares of an exercise's points."""

    one_mend_away: Share = 0
    wrong_technique: Share = 0


class Late(Struct, frozen=True, forbid_unknown_fields=True):
    share: Share = 1  # what any late work keeps
    grace_minutes: Number = 0
    per_day: Share = 0  # lost for each day begun
    cutoff_days: Number | None = None
    keep: Literal["latest", "best"] = "latest"
    undated: Literal["ask", "on time", "by file"] = "ask"  # work to which no site gave a time

    @property
    def costs(self) -> bool:
        return self.share < 1 or self.per_day > 0 or self.cutoff_days is not None

    @property
    def is_timed(self) -> bool:
        """Whether it matters how late the work is."""
        return self.costs and self != Late(self.share, keep=self.keep, undated=self.undated)


class Keys(Struct, forbid_unknown_fields=True, rename={"edited": "from", "helpers": "with"}):
    title: Text = ""
    lessons: Words = []
    edited: Words = []
    course: Words = []
    helpers: Words = []
    define: Words = []
    sealed: Annotated[bool, Meta(description="true or false")] = True
    help: Help = "full"
    due: Any = None
    out_of: Number | None = None
    seed: Whole = 0
    timeout: Number = 20
    containment: Literal["auto", "required", "bubblewrap", "webassembly", "off"] = "auto"
    points: dict[str, Number] = {}
    by_hand: dict[str, Number] = {}
    credit: Credit = Credit()
    late: Late = Late()
    require: dict[str, Words] = {}
    forbid: dict[str, Words] = {}
    extensions: dict[str, Any] = {}
    handed_in: dict[str, Any] = {}
    students: dict[str, Name] = {}


def checked(keys: dict[str, Any]) -> Keys:
    top = {field.encode_name for field in msgspec.structs.fields(Keys)}
    for name, table in keys.items():
        if isinstance(table, dict) and name != "students" and (misplaced := top & table.keys()):
            raise ValueError(
                f"{min(misplaced)} stands under [{name}]. Move it above every [table]."
            )
    try:
        return msgspec.convert(keys, Keys)
    except msgspec.ValidationError:
        raise _explained("", keys, Keys) from None


def _explained(key: str, value: Any, kind: Any) -> ValueError:
    """Go down to the value that does not fit: the library does not name a table's key."""
    about = inspect.type_info(kind)
    if isinstance(about, inspect.StructType | inspect.DictType):
        if not isinstance(value, dict):
            return ValueError(f"{key} is {brief(value)}. It must be a table, under a line [{key}].")
        if isinstance(about, inspect.StructType):
            kinds = {field.encode_name: field.type for field in msgspec.structs.fields(kind)}
        else:
            kinds = dict.fromkeys(value, kind.__args__[1])
        for name, inner in value.items():
            if name not in kinds:
                return unknown("key", name, kinds)
            try:
                msgspec.convert(inner, kinds[name])
            except msgspec.ValidationError:
                return _explained(name, inner, kinds[name])
    if isinstance(about, inspect.LiteralType):
        return unknown(f"choice of {key}", value, kind.__args__)
    described = kind if hasattr(kind, "__metadata__") else kind.__args__[0]  # less its "| None"
    wanted = described.__metadata__[0].description
    return ValueError(f"{key} is {brief(value)}. It must be {wanted}.")


def words(value: Words) -> tuple[str, ...]:
    return tuple(map(str, value if isinstance(value, list) else [value]))


def moment(key: str, value: Any) -> float:
    """A date alone means the end of that day. Without an offset, the time is this computer's."""
    try:
        if isinstance(value, str):
            value = (date if len(value) == 10 else datetime).fromisoformat(value)
        whole = value if isinstance(value, datetime) else datetime.combine(value, time(23, 59, 59))
        return whole.timestamp()
    except (TypeError, ValueError, OverflowError, OSError):
        raise ValueError(f"{key} is {brief(value)}. Write a time as 2030-03-01 17:00:00.") from None
