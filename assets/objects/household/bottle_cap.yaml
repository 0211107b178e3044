# A cap may land open side up, so classes never differ by what is printed on top.
category: bottle cap
aliases: [lid, bottle top]
variation: {tint: 0.05}
attributes: {shape: round}
kinds:
  - size: 32
    axes:
      color: &paints
        red: "#c4141b"
        orange: "#f26a0f"
        gold: "#d6b25c"
        green: "#1c8a40"
        blue: "#1552bd"
        purple: "#66309c"
        pink: "#f47fb0"
        silver: "#c8cacd"
        black: "#19191b"
    aliases: [crown cap, beer cap]
    attributes: {material: metal}
    params: {style: crown}
    text:
      short: "crimped {color} {category}"
      concise: "{color} metal crown cap with crimped edge"
      detailed: "A shallow {color} metal {category} with a crimped, toothed edge, a printed top and a pale liner."
  - size: 31
    axes: {color: plastics}
    aliases: [screw cap]
    attributes: {material: plastic}
    params: {style: screw}
    text:
      short: "flat {color} plastic {category}"
      concise: "flat {color} plastic screw cap with ribs"
      detailed: "A flat-topped {category} of {color} plastic, with grip ribs outside and a screw thread inside."
  - size: 31
    axes: {color: "plastics: red, orange, yellow, green, blue, purple, white, black"}
    aliases: [screw cap, flat cap]   # upside down, it hides its spout
    attributes: {material: plastic}
    params: {style: sport}
    text:
      short: "{color} sports {category}"
      concise: "{color} plastic sports cap with drinking spout"
      detailed: "A sports {category} of {color} plastic, with a ribbed base and a pull-up drinking spout."
  - size: 30
    axes: {color: *paints}
    attributes: {material: metal}
    params: {style: tall}
    text:
      short: "tall {color} metal {category}"
      concise: "tall {color} aluminum screw cap with grooves"
      detailed: "A tall {category} of {color} aluminum, with rolled grooves and a knurled band below its flat top."
