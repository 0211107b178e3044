category: coin
size: 24
aliases: [token]
variation: {shapes: 3, tint: 0.08}
attributes: {material: metal}
kinds:
  - axes:
      color: &alloys
        silver: {params: {alloy: &silver {color: "#d5d6d6", roughness: 0.3}}}
        gold: {params: {alloy: &gold {color: "#e8c468", roughness: 0.3}}}
        copper: {params: {alloy: &copper {color: "#dd8f6c", roughness: 0.33}}}
        blackened: {attributes: {color: black}, params: {alloy: {color: "#55534f", roughness: 0.38}}}
      shape:
        round: {params: {shape: round}, words: {edge: a raised rim}}
        seven-sided: {params: {shape: seven-sided}, words: {edge: seven straight edges}}
        scalloped: {params: {shape: scalloped}, words: {edge: a round wavy edge}}
        square: {params: {shape: square}, words: {edge: blunt corners}}
    text:
      short: "{shape} {color} {category}"
      concise: "{shape} {color} {category} with embossed faces"
      detailed: "A {shape} {color} {category} with {edge}, a portrait on one face and a number on the other."
  - axes:
      color: *alloys
      hole: {round: round, square: square}
    attributes: {shape: round}
    name: "{color} {category} with {hole} hole"
    text:
      short: "{color} {category} with a {hole} hole"
      concise: "embossed {color} {category} with a {hole} center hole"
      detailed: "A round {color} {category} with a {hole} hole through its center and a wreath on each face."
  - category: bimetallic coin
    size: 26
    axes:
      color:
        gold: {words: {ring: silver}, params: {alloy: *silver, core: *gold}}
        silver: {words: {ring: gold}, params: {alloy: *gold, core: *silver}}
        copper: {words: {ring: silver}, params: {alloy: *silver, core: *copper}}
    attributes: {shape: round, pattern: two-tone}
    text:
      short: "{color}-centered {category}"
      concise: "{category} with {color} center and {ring} ring"
      detailed: "A round, embossed {category}: a {color} disc set in a {ring} outer ring."
