"""The one way in which a template becomes a page."""

import jinja2


def environment(package: str) -> jinja2.Environment:
    """The templates in a package's templates/ folder. Whatever is put into them stays text."""
    return jinja2.Environment(
        loader=jinja2.PackageLoader(package),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
