# Every side bears another character, so a class is a colour and never one letter.
size: 30
aliases: [toy block, cube]
variation: {shapes: 5, tint: 0.05}
attributes: {material: wood, shape: cube}
axes:
  marking:
    letter:
      category: letter block
      aliases: [alphabet block]
      params: {characters: ACDEFHKMNPRTUWXY}  # none that looks like a digit
    number: {category: number block, params: {characters: "23456789"}}
kinds:
  - axes: {color: "plastics: red, orange, green, blue, purple, pink, black"}
    params: {painted: false}
    text:
      short: "{color} and tan {category}"
      concise: "bare wooden toy block with {color} {marking}s"
      detailed: "A toy cube of bare tan wood, with a raised {color} {marking} in a matching frame on every side."
  - axes: {color: "plastics: red, orange, yellow, green, blue, purple, pink"}
    params: {painted: true}
    name: "solid {color} {category}"
    text:
      short: "{color}-faced {category}"
      concise: "{color}-faced painted toy block with raised {marking}s"
      detailed: "A wooden toy cube painted {color} all over, with a contrasting {marking} in a frame on every side."
