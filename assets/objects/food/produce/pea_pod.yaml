category: pea pod
size: 92
variation: {shapes: 4, size: 0.08, tint: 0.12}
aliases: [vegetable]
tags: [self-similar]
axes:
  color:
    green: {params: {color: "#568a22", lining: "#a6c46a", peas: "#6f9e2a"}}
    purple: {params: {color: "#44203e", lining: "#8a6488", peas: "#6b3a66"}}
    yellow: {params: {color: "#d6c44c", lining: "#e6dc96", peas: "#e0c63c"}}
name: "open {color} {category}"
text:   # one that lands face down looks closed
  short: "{color} {category}"
  concise: "long, plump {color} {category}"
  detailed: "A long {color} {category}. One of its sides is split, and shows a row of round peas if it faces up."
