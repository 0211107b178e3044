// Filtering and ordering the gallery's cards.
"use strict";

const gallery = (() => {
  const form = document.getElementById("filters");
  const grid = document.getElementById("cards");
  const cards = [...grid.children].map((element, rank) => ({
    element,
    rank,
    name: element.dataset.name,
    split: element.dataset.split,
    count: Number(element.dataset.count),
    tags: JSON.parse(element.dataset.tags),
    classes: [...element.querySelectorAll("li")].map((row) => ({
      id: row.dataset.class,
      text: row.lastElementChild.textContent,
    })),
  }));
  const orders = {
    rank: (a, b) => a.rank - b.rank,
    index: (a, b) => a.name - b.name,
    most: (a, b) => b.count - a.count,
    fewest: (a, b) => a.count - b.count,
  };
  const texts = cards.flatMap((card) => card.classes.map((target) => target.text));

  function addOptions(list, values) {
    list.append(...[...new Set(values)].sort().map((value) => new Option(value, value)));
  }

  // Returns a test of a class. A class's whole text matches that class alone; other words are sought in texts and ids.
  function classTest(typed) {
    const words = typed.trim().toLowerCase();
    if (texts.some((text) => text.toLowerCase() === words)) return (target) => target.text.toLowerCase() === words;
    return (target) => words.split(/\s+/).every((word) => `${target.text} ${target.id}`.toLowerCase().includes(word));
  }

  function filter() {
    const { split, tag, words, minCount, maxCount } = Object.fromEntries(new FormData(form));
    const isWanted = classTest(words);
    for (const card of cards) {
      card.element.hidden = !(
        (!split || card.split === split) &&
        (!tag || card.tags.includes(tag)) &&
        (!words.trim() || card.classes.some(isWanted)) &&
        (!minCount || card.count >= Number(minCount)) &&
        (!maxCount || card.count <= Number(maxCount))
      );
    }
    document.getElementById("matching").value = `${visibleNames().length} of ${cards.length} shown`;
  }

  function sortCards() {
    cards.sort(orders.rank).sort(orders[form.elements.order.value]);
    grid.append(...cards.map((card) => card.element));
  }

  function visibleNames() {
    return cards.filter((card) => !card.element.hidden).map((card) => card.name);
  }

  addOptions(form.elements.split, cards.map((card) => card.split));
  addOptions(form.elements.tag, cards.flatMap((card) => card.tags));
  addOptions(document.getElementById("class-texts"), texts);
  form.addEventListener("input", filter);
  form.elements.order.addEventListener("change", sortCards);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", () => {
    // The fields are reset only after this event.
    setTimeout(() => {
      sortCards();
      filter();
    });
  });
  filter();
  return { visibleNames, has: (name) => cards.some((card) => card.name === name) };
})();
