category: pair of cherries
plural: pairs of cherries
size: 62
variation: {shapes: 4, size: 0.06, tint: 0.14}
aliases: [cherry, fruit]
tags: [self-similar]
text:
  short: "{shade} {category}"
  concise: "{shade} {category} joined at the stem"
  detailed: "A {category} with glossy {skin} skin, whose two long green stems are joined at the top."
kinds:
  - attributes: {color: red}
    words: {shade: bright red, skin: bright red}
    params: {peel: {ground: "#c42016", blush: "#960a12", cover: 0.55, dots: "#b8281e", russet: -0.5, roughness: 0.14}}
  - attributes: {color: burgundy}
    aliases: [black cherry]
    words: {shade: dark burgundy, skin: very dark red}
    params: {peel: {ground: "#560912", blush: "#2a060e", cover: 0.55, dots: "#4c0e16", russet: -0.5, roughness: 0.14}}
  - attributes: {color: blushed yellow}
    words: {shade: blushed yellow, skin: pink-blushed yellow}
    params: {peel: {ground: "#e8bf48", blush: "#d63c2c", cover: 0.4, dots: "#e8b858", russet: -0.5, roughness: 0.16}}
