// The scene view. The address says what is open, as in #scene=000012&query=000012-3, so that it can be shared.
"use strict";

(() => {
  const QUERY_COLOR = "#00e5ff";
  const NEGATIVE_COLOR = "#ff4fd8";
  const byId = (id) => document.getElementById(id);
  const [viewer, form] = [byId("viewer"), byId("layers")];
  const address = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  let scene = null;
  let query = null;

  // Strings among the children become text nodes, never markup.
  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  function symbol(tag, character, color) {
    const element = make(tag, {}, character);
    element.style.color = color;
    return element;
  }

  const navigate = (place) => location.replace(`#${new URLSearchParams(place)}`);
  const rounded = (value) => String(Math.round(value * 10) / 10);

  // Opens the scene and query that the address names. If it names no query, the worst answered one is chosen.
  function showAddress() {
    const { scene: name, query: id } = address();
    if (!gallery.has(name)) return viewer.close();
    if (scene?.name !== name) return load(name);
    const worst = Object.keys(scene.results)[0];
    query = scene.queries.find((candidate) => candidate.id === (id ?? worst)) ?? null;
    if (!viewer.open) viewer.showModal();
    for (const button of byId("queries").children) button.setAttribute("aria-pressed", button.value === (query?.id ?? ""));
    byId("queries").querySelector("[aria-pressed=true]").scrollIntoView({ block: "nearest" });
    byId("previous").disabled = !neighbour(-1);
    byId("next").disabled = !neighbour(1);
    draw();
  }

  function load(name) {
    const script = make("script", { src: `scenes/${name}.js`, onload: () => script.remove() });
    script.onerror = () => alert(`scenes/${name}.js is missing. Keep the report's whole folder together.`);
    document.head.append(script);
  }

  // Each scene's script calls this with its labels.
  window.receiveScene = (loaded) => {
    if (loaded.name !== address().scene) return;
    const instanceById = new Map(loaded.instances.map((instance) => [instance.id, instance]));
    scene = { ...loaded, ids: layers.instanceMap(loaded), instanceById };
    fillSidebar();
    showAddress();
  };

  function fillSidebar() {
    byId("scene-title").textContent = `Scene ${scene.name}`;
    byId("scene-tags").replaceChildren(...[scene.split, ...scene.tags].map((tag) => make("span", {}, tag)));
    byId("marks").setAttribute("viewBox", `0 0 ${scene.width} ${scene.height}`);
    byId("scene-classes").replaceChildren(...scene.classes.map(({ count, text }, position) =>
      make("li", {}, symbol("i", "●", scene.colors[position]), make("b", {}, count), ` ${text.short}`,
        make("small", {}, text.detailed))));
    const everything = { id: "", text: "Every class", count: scene.instances.filter(({ counted }) => counted).length };
    const error = ({ id, count }) => Math.abs((scene.results[id]?.count ?? count) - count);
    const ordered = [...scene.queries].sort((a, b) => error(b) - error(a));
    byId("queries").replaceChildren(...[everything, ...ordered].map(queryButton));
  }

  function queryButton({ id, text, type, question, count }) {
    const predicted = scene.results[id]?.count;
    let kind = "";
    if (predicted > count) kind = "over";
    if (predicted < count) kind = "under";
    const answer = predicted === undefined ? [] : [make("b", { className: kind }, rounded(predicted)), " for "];
    return make("button", { value: id, title: question ?? "", onclick: () => navigate({ scene: scene.name, query: id }) },
      make("span", {}, text, make("small", {}, type ?? "")), make("span", {}, ...answer, make("b", {}, count)));
  }

  function makeGroup(color, { instances, ignored = [], exemplars }) {
    const objects = (ids) => ids.map((id) => scene.instanceById.get(id));
    return { color, counted: objects(instances), uncounted: objects(ignored), exemplars: objects(exemplars) };
  }

  function classGroups() {
    const queryOf = (id) => scene.queries.find((candidate) => candidate.type === "class" && candidate.class === id);
    return scene.classes.map(({ id }, position) => makeGroup(scene.colors[position], queryOf(id)));
  }

  function draw() {
    const shown = Object.fromEntries(new FormData(form));
    const groups = query ? [makeGroup(QUERY_COLOR, query)] : classGroups();
    const counted = groups.flatMap((group) => group.counted);
    const uncounted = groups.flatMap((group) => group.uncounted);
    const result = shown.predictions && scene.results[query?.id];
    const negative = query?.negative && !result?.verdicts ? [makeGroup(NEGATIVE_COLOR, query.negative)] : [];
    const marks = layers.labelMarks(scene, [...negative, ...groups], shown);
    const legend = query ? [["●", QUERY_COLOR, `${query.count} ${query.text}`]] : [];
    if (negative.length) legend.push(["●", NEGATIVE_COLOR, `negative: ${query.negative.text}`]);
    if (uncounted.length && shown.points) legend.push(["✕", query ? QUERY_COLOR : "#fff", `${uncounted.length} not counted`]);
    if (result?.verdicts) {
      const [predicted, rows] = layers.predictionMarks(scene, counted, result);
      marks.push(...predicted);
      legend.push(...rows);
    }
    if (shown.picture === "depth") {
      const [near, far] = scene.depth_range.map((metres) => `${metres.toPrecision(3)} m`);
      legend.push(["■", "#b81d02", near], ["■", "#4145ab", far]);
    }
    byId("density").hidden = !shown.density;
    if (shown.density) legend.push(["Σ", "#ffb300", `density ${layers.drawDensity(byId("density"), scene, counted).toFixed(2)}`]);
    layers.drawMasks(byId("masks"), scene, shown.masks ? [...negative, ...groups] : [], query && [...counted, ...uncounted]);
    byId("picture").src = `scenes/${scene.name}-${shown.picture}.jpg`;
    byId("marks").replaceChildren(...marks);
    byId("legend").replaceChildren(...legend.map(([mark, color, words]) => make("span", {}, symbol("b", mark, color), words)));
  }

  function describeObjectAt({ clientX, clientY }) {
    const { left, top, width, height } = byId("stage").getBoundingClientRect();
    const [x, y] = [((clientX - left) / width) * scene.width, ((clientY - top) / height) * scene.height].map(Math.floor);
    const found = scene.instanceById.get(scene.ids[y * scene.width + x]);
    let state = found?.role;
    if (state === "target") state = found.counted ? "counted" : "not counted";
    byId("pointed").textContent = found
      ? `#${found.id} ${found.class} · ${state} · ${Math.floor(found.visible_fraction * 100)}% visible · ${found.pixels} px`
      : "";
  }

  // Applies the zoom, keeping the middle of the view where it is.
  function zoom() {
    const view = byId("window");
    const x = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    const y = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
    byId("stage").style.setProperty("--zoom", form.elements.zoom.value);
    view.scrollTo(x * view.scrollWidth - view.clientWidth / 2, y * view.scrollHeight - view.clientHeight / 2);
  }

  function neighbour(step) {
    const names = gallery.visibleNames();
    return names[names.indexOf(scene.name) + step];
  }

  function move(step) {
    if (neighbour(step)) navigate({ scene: neighbour(step) });
  }

  form.addEventListener("input", (event) => (event.target.name === "zoom" ? zoom() : draw()));
  byId("stage").addEventListener("pointermove", describeObjectAt);
  byId("stage").addEventListener("pointerleave", () => byId("pointed").replaceChildren());
  byId("previous").addEventListener("click", () => move(-1));
  byId("next").addEventListener("click", () => move(1));
  byId("close").addEventListener("click", () => viewer.close());
  viewer.addEventListener("close", () => !viewer.open && address().scene && navigate({ closed: scene.name }));
  addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!viewer.open || !step || event.altKey || event.metaKey || event.target.matches("[type=range], [type=radio]")) return;
    move(step);
  });
  addEventListener("hashchange", showAddress);
  showAddress();
})();
