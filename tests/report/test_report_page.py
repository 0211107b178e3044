"""The report in headless Chromium, opened from disk after it has been moved away from its dataset."""

import json
import shutil

import numpy as np
import pytest
from helpers.scenes import TINY
from helpers.scoring import repeated, stop_counting_one, true_rows
from playwright.sync_api import expect, sync_playwright

from mixcount_gen import contact_sheet, generate
from mixcount_gen.report import write_report

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
MARKUP = '=</script><img src=x onerror="document.title=1">\'{{ 7 * 7 }} &amp; é'
PIXELS = "canvas => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.join()"

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on PATH")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[*OFFLINE, "--disable-sync", "--no-first-run"])


@pytest.fixture
def visit(browser):
    """Opens a report. A script's error, a failed load or a request beyond the disk fails the test."""
    page, faults = browser.new_page(offline=True), []
    page.on("pageerror", faults.append)
    page.on("requestfailed", lambda request: "ABORTED" in request.failure or faults.append(request.url))

    def opened(path, place=""):
        page.goto(path.as_uri() + place)
        return page

    yield opened
    page.close()
    assert faults == []


@pytest.fixture(scope="module")
def dataset(tiny, tmp_path_factory):
    def change(annotation):
        stop_counting_one(annotation)
        annotation["tags"] = ["close-up"] if annotation["index"] % 4 == 1 else ["drop"]

    return repeated(tiny, tmp_path_factory.mktemp("page") / "data", 12, change)


@pytest.fixture(scope="module")
def report(dataset, tmp_path_factory):
    return write_report(dataset.root).parent.rename(tmp_path_factory.mktemp("sent") / "my report #1") / "index.html"


def shown(page):
    return page.locator(".card:visible").evaluate_all("cards => cards.map(card => Number(card.dataset.name))")


def marks(page, kind, *attributes):
    script = "(marks, names) => marks.map(mark => names.map(name => Number(mark.getAttribute(name))))"
    return sorted(page.locator(f"#marks .{kind}").evaluate_all(script, attributes))


def alpha(page, canvas, sample):
    return np.array(page.locator(canvas).evaluate(PIXELS).split(",")[3::4], int).reshape(sample.image.shape[:2])


def test_the_statistics_are_the_datasets(visit, report, dataset):
    page, objects = visit(report), sum(sample.count for sample in dataset)
    assert page.locator("#totals dd").all_inner_texts()[:2] == ["12", str(objects)]
    for title, total in {"Counts": 12, "Classes": 12, "Sizes": objects, "Visibility": objects + 12}.items():
        bars = page.locator(f'figure[aria-label="{title}"] i')
        assert sum(bars.evaluate_all("bars => bars.map(bar => Number(bar.style.getPropertyValue('--value')))")) == total
    assert page.get_by_title("10 to 14: 0 objects, and 12 not counted").count() == 1


def test_the_gallery_filters_by_split_tag_class_and_count(visit, report, dataset):
    page, target, count = visit(report), dataset[0].annotation.classes[0], dataset[1].count
    filters = [
        ({"split": "train"}, lambda sample: sample.annotation.split == "train"),
        ({"tag": "close-up"}, lambda sample: sample.index % 4 == 1),
        ({"words": target.text.short.upper()}, lambda sample: target.id in sample.counts),
        ({"words": "teapot"}, lambda sample: False),
        (
            {"minCount": count, "maxCount": count, "tag": "drop"},
            lambda sample: sample.count == count and sample.index % 4 != 1,
        ),
    ]
    for fields, is_wanted in filters:
        for name, value in fields.items():
            field = page.locator(f"#filters [name={name}]")
            (field.select_option if name in ("split", "tag") else field.fill)(str(value))
        assert shown(page) == [sample.index for sample in dataset if is_wanted(sample)]
        page.get_by_text("Reset").click()
        expect(page.locator("#matching")).to_have_text("12 of 12 shown")
    page.select_option("[name=order]", "most")
    assert shown(page) == [sample.index for sample in sorted(dataset, key=lambda sample: -sample.count)]


def test_each_layer_shows_the_scenes_own_labels(visit, report, dataset):
    page, sample = visit(report), dataset[1]
    page.locator(".card").nth(1).click()
    expect(page.locator("#scene-title")).to_have_text("Scene 000001")
    assert marks(page, "point", "cx", "cy") == sorted(sample.points().tolist())
    assert (len(marks(page, "uncounted")), marks(page, "box"), alpha(page, "#masks", sample).any()) == (1, [], False)
    page.uncheck("[name=points]")
    for name in ("boxes", "exemplars", "masks", "density"):
        page.check(f"[name={name}]")
    boxes = [[x, y, x + width, y + height] for x, y, width, height in marks(page, "box", "x", "y", "width", "height")]
    assert (boxes, marks(page, "point")) == (sorted(sample.boxes().tolist()), [])
    class_queries = [query for query in sample.annotation.queries if query.type == "class"]
    assert len(marks(page, "exemplar")) == sum(len(query.exemplars) for query in class_queries)
    counted = np.isin(
        sample.instance_map, [instance.id for instance in sample.annotation.instances if instance.counted]
    )
    tinted = alpha(page, "#masks", sample) > 0
    assert tinted[counted].all()
    assert not tinted[sample.class_map == 0].any()
    expect(page.locator("#legend")).to_contain_text(f"density {sample.count:.2f}")
    density = sample.density()
    assert (
        np.abs(alpha(page, "#density", sample) - (170 + 255 * np.sqrt(density / density.max())).clip(0, 255)).max() < 3
    )
    for name in ("depth", "normals", "image"):
        page.check(f"[value={name}]")
        page.wait_for_function(
            f"picture.complete && picture.naturalWidth == 128 && picture.currentSrc.includes('-{name}')"
        )


def test_choosing_a_query_highlights_its_objects(visit, report, dataset):
    page, sample = visit(report, "#scene=000002"), dataset[2]
    for query in sample.annotation.queries:
        page.click(f'#queries [value="{query.id}"]')
        expect(page.locator("#queries [aria-pressed=true]")).to_have_attribute("value", query.id)
        lit = np.isin(sample.instance_map, query.instances + query.ignored)
        assert ((alpha(page, "#masks", sample) == 0) == lit).all()


def test_keys_and_the_pointer_work(visit, report, dataset):
    page, target = (
        visit(report, "#scene=000000"),
        next(instance for instance in dataset[1].annotation.instances if instance.counted),
    )
    expect(page.locator("#previous")).to_be_disabled()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#scene-title")).to_have_text("Scene 000001")
    width = page.locator("#stage").bounding_box()["width"]
    page.hover("#stage", position=dict(zip("xy", np.multiply(target.point, width / 128), strict=True)))
    expect(page.locator("#pointed")).to_contain_text(f"#{target.id} {target.class_id}")
    page.fill("[name=zoom]", "2")
    assert page.locator("#stage").bounding_box()["width"] == pytest.approx(2 * width, abs=2)
    page.keyboard.press("Escape")
    page.wait_for_url("**#closed=000001")
    page.locator(".card").nth(1).click()
    expect(page.locator("#viewer")).to_be_visible()


def test_the_worst_error_comes_first_with_its_false_and_missed_points(visit, dataset, tmp_path):
    rows = true_rows(dataset)
    worst = next(row for row in rows if row["id"].startswith("000007") and len(row["points"]) > 1)
    worst["points"] = worst["points"][1:] + [[-5, -5]] * 4
    page = visit(write_report(dataset.root, tmp_path, predictions=rows))
    assert (shown(page)[0], page.locator("#worst .error").first.inner_text()) == (7, "+3")
    page.locator("#worst a").first.click()
    expect(page.locator("#queries [aria-pressed=true]")).to_have_attribute("value", worst["id"])
    assert [len(marks(page, kind)) for kind in ("true", "false", "missed")] == [len(worst["points"]) - 4, 4, 1]


def test_names_and_texts_stay_text(visit, tiny, tmp_path):
    def rename(annotation):
        annotation.update(json.loads(json.dumps(annotation).replace(annotation["classes"][0]["id"], "-1+1")))
        annotation["tags"] = [MARKUP]
        annotation["classes"][0]["text"] = dict.fromkeys(["short", "concise", "detailed"], MARKUP)
        annotation["queries"][0].update(text=MARKUP, question=MARKUP)

    dataset = repeated(tiny, tmp_path / "<i>data", 1, rename)
    path = write_report(dataset.root, predictions={row["id"]: 99 for row in true_rows(dataset)})
    page = visit(path, "#scene=000000&query=000000-0")
    for place in (
        "#legend",
        "#queries",
        "#scene-classes",
        "#scene-tags",
        "#worst",
        ".card",
        "[name=tag]",
        "#statistics",
    ):
        expect(page.locator(place)).to_contain_text(MARKUP)
    assert (page.title(), page.locator("img[src=x]").count()) == ("<i>data: dataset report", 0)
    assert "'-1+1,\"'=</script>" in (path.parent / "classes.csv").read_text(encoding="utf-8")
    assert ",\"'=</script>" in (path.parent / "errors.csv").read_text(encoding="utf-8")


def test_maps_that_are_switched_off_are_not_offered(visit, tmp_path):
    off = dict.fromkeys(["instances", "classes", "depth", "normals"], False)
    dataset = generate(TINY | {"outputs": off}, tmp_path, scenes=1, progress=False)
    assert contact_sheet(dataset).width > 0
    page, sample = visit(write_report(tmp_path), "#scene=000000&query=000000-0"), dataset[0]
    expect(page.locator("#viewer")).to_be_visible()
    assert page.locator("[name=masks], [value=depth], [value=normals]").count() == 0
    assert 0 < (alpha(page, "#masks", sample) == 0).mean() < 1
