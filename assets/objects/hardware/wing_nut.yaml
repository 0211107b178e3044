category: wing nut
size: 38
variation: {tint: 0.08}
aliases: [butterfly nut]
axes:
  material: "fasteners: steel, brass, black metal, rusty, white nylon"
  wings:   # edge on, they look the same
    rounded: {params: {wings: rounded}, aliases: [angular wing nut]}
    angular: {params: {wings: angular}, aliases: [rounded wing nut]}
text:
  short: "{wings} {material} {category}"
  concise: "{material} {category} with two {wings} wings"
  detailed: "A {category} of {look}, with two flat {wings} wings rising from a tapered body that has a threaded hole."
