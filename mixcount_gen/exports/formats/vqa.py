"""Conversations for vision-language models, as LLaVA's trainers read them: each query is counted, and pointed at."""

import json
import re

from mixcount_gen.exports.exported_scene import ExportedQuery, ExportedScene
from mixcount_gen.exports.findings import ExportNote, NoteKind
from mixcount_gen.exports.format import Format, distinct_queries
from mixcount_gen.exports.output import Output

_GRID, _MAX_POINTS = 1000, 200
_HOW_TO_COUNT = "Answer with a number."
_HOW_TO_POINT = (
    f'Point to each, and answer in JSON with "points", a list of [x, y] from 0 to {_GRID} across and down the image, '
    'and "count".'
)
_ONLY_UNCOUNTED = ExportNote(
    NoteKind.LEFT_OUT, "doubtful_zeros", "Queries with a count of 0 though some such object is in view"
)
_DOUBTFUL = ExportNote(
    NoteKind.CAUTION, "doubtful_answers", "Queries whose answer leaves out objects too hidden or small to count"
)
_LONG = ExportNote(
    NoteKind.LIMIT, "over_200", "Answers of over 200 points, which may not fit a context of 2,048 tokens"
)


class Vqa(Format):
    title = "vision-language models, as conversations that count and point"
    holds_queries = True

    def write(self, scene: ExportedScene, output: Output) -> int:
        asked = 0
        for question, query in distinct_queries(scene, _question, output).items():
            if query.ignored and not query.counted:
                output.note(_ONLY_UNCOUNTED)
                continue
            points = sorted(query.points, key=lambda point: point[::-1])
            on_grid = [[round(_GRID * x / scene.size[0]), round(_GRID * y / scene.size[1])] for x, y in points]
            answers = {
                "count": (_HOW_TO_COUNT, str(len(points))),
                "point": (_HOW_TO_POINT, json.dumps({"points": on_grid, "count": len(points)})),
            }
            facts = {"type": query.source.type, "count": len(points), "ignored": len(query.ignored)}
            for task, (how, answer) in answers.items():
                turns = [{"from": "human", "value": f"<image>\n{question} {how}"}, {"from": "gpt", "value": answer}]
                names = {"id": f"{query.source.id}-{task}", "image": f"images/{scene.file_name}", "task": task}
                output.add(scene.split, names | facts | {"conversations": turns})
            asked += len(answers)
            output.note(_DOUBTFUL, bool(query.ignored))
            output.note(_LONG, len(points) > _MAX_POINTS)
        if asked:
            output.write_image(scene, f"images/{scene.file_name}")
        return asked

    def finish(self, output: Output) -> None:
        for split in output.findings.scenes:
            output.write_lines(f"{split}.jsonl", output.entries(split))


def _question(query: ExportedQuery) -> str:
    source = query.source
    text = source.question if query.text == source.text else f'How many objects fit this description? "{query.text}"'
    return re.sub("[<>]", "", text)  # trainers give a meaning to <image> and its like
