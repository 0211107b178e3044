"""Conversations for vision-language models, as LLaVA's trainers read them: each query is counted, and pointed at."""

import json
import re

from mixcount_gen.exports.findings import Kind, Note
from mixcount_gen.exports.format import Format, distinct_queries
from mixcount_gen.exports.output import Output
from mixcount_gen.exports.view import ExportedScene, Group

_GRID, _MAX_POINTS = 1000, 200
_HOW_TO_COUNT = "Answer with a number."
_HOW_TO_POINT = (
    f'Point to each, and answer in JSON with "points", a list of [x, y] from 0 to {_GRID} across and down the image, '
    'and "count".'
)
_ONLY_UNCOUNTED = Note(Kind.LEFT_OUT, "doubtful_zeros", "Queries with a count of 0 though some such object is in view")
_DOUBTFUL = Note(
    Kind.CAUTION, "doubtful_answers", "Queries whose answer leaves out objects too hidden or small to count"
)
_LONG = Note(Kind.LIMIT, "over_200", "Answers of over 200 points, which may not fit a context of 2,048 tokens")


class Vqa(Format):
    title = "vision-language models, as conversations that count and point"
    holds_queries = True

    def write(self, view: ExportedScene, output: Output) -> int:
        asked = 0
        for question, group in distinct_queries(view, _question, output).items():
            if group.ignored and not group.counted:
                output.note(_ONLY_UNCOUNTED)
                continue
            points = sorted(group.points, key=lambda point: point[::-1])
            on_grid = [[round(_GRID * x / view.size[0]), round(_GRID * y / view.size[1])] for x, y in points]
            answers = {
                "count": (_HOW_TO_COUNT, str(len(points))),
                "point": (_HOW_TO_POINT, json.dumps({"points": on_grid, "count": len(points)})),
            }
            facts = {"type": group.query.type, "count": len(points), "ignored": len(group.ignored)}
            for task, (how, answer) in answers.items():
                turns = [{"from": "human", "value": f"<image>\n{question} {how}"}, {"from": "gpt", "value": answer}]
                names = {"id": f"{group.query.id}-{task}", "image": f"images/{view.file_name}", "task": task}
                output.add(view.split, names | facts | {"conversations": turns})
            asked += len(answers)
            output.note(_DOUBTFUL, bool(group.ignored))
            output.note(_LONG, len(points) > _MAX_POINTS)
        if asked:
            output.write_image(view, f"images/{view.file_name}")
        return asked

    def finish(self, output: Output) -> None:
        for split in output.findings.scenes:
            output.write_lines(f"{split}.jsonl", output.entries(split))


def _question(group: Group) -> str:
    query = group.query
    text = query.question if group.text == query.text else f'How many objects fit this description? "{group.text}"'
    return re.sub("[<>]", "", text)  # trainers give a meaning to <image> and its like
