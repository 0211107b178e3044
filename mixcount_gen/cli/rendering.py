"""The command that shows a stored scene again."""

from pathlib import Path
from typing import Annotated

import typer

from mixcount_gen.cli.commands import CacheOption, SettingsOption, app


@app.command()
def render(
    scene: Annotated[Path, typer.Argument(metavar="SCENE_FOLDER", help="One scene, such as DIR/scenes/000/000012.")],
    out: Annotated[Path, typer.Option(help="A new or empty folder. It becomes a dataset that holds this scene.")],
    settings: SettingsOption = None,
    recipe: Annotated[
        str | None, typer.Option(metavar="FILE.py:FUNCTION", help="The scene's recipe, if it added a family.")
    ] = None,
    cache: CacheOption = None,
) -> None:
    """Render a stored scene's objects again, at another size, quality, light or viewpoint, with new labels."""
    from mixcount_gen import load_config
    from mixcount_gen.run.render import render

    sample = render(scene, out, load_config(None, settings or ()), recipe=recipe, cache=cache)
    print(f"Counted objects: {sample.count:,} of {len(sample.scene.world.targets):,}. The scene:\n{sample.folder}")
