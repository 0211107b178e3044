"""English words by which the noun of a product's name is found. A noun that is missing here is only doubted."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Made things, in the singular. In a product's name, such a word seldom means anything but the product.
THINGS = _words("""
    baster beaker blender board bottle bowl caddy can canister carafe casserole chopstick cleaver coaster coffeemaker
    colander cooker cooler corkscrew crock cup cutter decanter dipper dish dishtowel dispenser flask fork fryer frypan
    funnel goblet grater griddle grill grinder jar jug juicer kettle knife ladle lid lunchbox masher microwave mixer
    mold mortar mould mug napkin opener oven pan peeler pestle pitcher placemat plate platter pot ramekin saucepan
    saucer scoop shaker sieve skewer skillet spatula spoon squeezer steamer stove strainer straw teacup teapot teaspoon
    thermos toaster tongs tray trivet tumbler tureen utensil whisk wok

    armchair ashtray barrel basin basket bathtub bed bench bin birdhouse blanket bookcase bookend bookshelf broom
    brush bucket bulb bust cabinet candle candleholder candlestick carpet chair chandelier clock clothespin comb couch
    crate crib curtain cushion desk doorknob doormat doorstop drawer dresser dryer duster dustpan duvet fan faucet
    figurine flowerpot frame freezer fridge hairbrush hamper hanger headboard heater humidifier ladder lamp lampshade
    lantern lightbulb lighter mat mattress mirror mop nightstand organizer ornament ottoman pail pillow planter
    plunger pouf purifier quilt rack razor refrigerator rug sconce sculpture shaver shelf sideboard sink sofa sponge
    statue statuette stool straightener table tablecloth toilet toothbrush towel trophy tub umbrella urn vase wardrobe
    washcloth wreath

    ampoule bag box carton case container envelope jerrycan keg packet pallet parcel pouch sachet sack tin tube vial

    adapter amplifier antenna battery cable calculator camcorder camera capacitor cartridge cassette charger computer
    connector console controller cord diode disc disk dongle drive drone dvd earbud earphones flashlight fuse gamepad
    headphones headset inductor joystick keyboard keycap keypad laptop lens microchip microphone modem monitor
    motherboard mouse mousepad phone plug printer projector radio relay resistor router scanner sensor smartphone
    speaker switch tablet telephone television thermometer thermostat timer torch transistor tripod tv webcam

    anchor anvil awl axe axle bearing blade bolt bracket buckle bush bushing caliper cam cap carabiner caster chain
    chisel clamp cleat clevis clip cog collar coupler coupling crank crowbar dowel drill elbow enclosure eyelet
    fastener ferrule fitting flange gasket gauge gear gland grommet hammer handle hatchet hinge holder hook hose housing
    hub idler impeller insert key knob latch lever lock magnet mallet manifold motor mount nail nipple nozzle nut
    padlock paintbrush peg pin pinion pipe piston pliers propeller pulley pump rail rake ratchet reel ring rivet rod
    roller rope rotor sander saw scraper screw screwdriver shackle shaft shim shovel sleeve socket spacer spade
    spanner spindle spool sprocket standoff staple stopper strap stud tack tape tire toolbox trowel tweezers tyre valve
    vise washer wedge wheel wrench

    binder book bookmark calendar card chalkboard clipboard crayon diary easel eraser folder highlighter magazine
    marker notebook notepad pad paperclip pen pencil pushpin ruler scissors sharpener sorter stamp stapler sticker

    apron armband backpack badge bandage bangle bead beanie belt bib boot bracelet briefcase brooch button clog coat
    coin dress earring eyeglasses glasses glove goggles handbag hat headband helmet hoodie jacket keychain loafer mask
    medal mitten moccasin necklace pacifier pendant purse sandal scarf shirt shoe slipper sneaker sock spectacles
    suitcase sunglasses sweater syringe thimble tote wallet watch wristband zipper

    ball balloon baseball basketball bat bell binoculars block brick compass dartboard die doll domino drum dumbbell
    figure flute football frisbee game guitar harmonica kettlebell kite maraca microscope paddle pawn piano playset
    plushie puppet puzzle racket rattle shuttlecock skateboard softball sword tambourine telescope tent token toy
    trumpet ukulele violin volleyball whistle xylophone yoyo
""")

# Nouns that may as well be a product's brand, pattern, flavour, contents, shape or material.
LOOSE_NOUNS = _words("""
    alligator animal ant bear bee beetle bird bull bunny butterfly camel cat chicken cow crab crocodile deer dino
    dinosaur dog dolphin donkey dragon duck eagle elephant fish fox frog giraffe goat gorilla hen hippo horse kangaroo
    kitten ladybug lamb lion lizard lobster monkey octopus orca owl panda parrot penguin pig pony puppy rabbit raccoon
    rat rhino shark sheep snail snake spider squirrel swan tiger turtle unicorn whale wolf zebra

    acorn almond apple apricot avocado bagel baguette banana bean berry biscuit blueberry bread broccoli bun burger
    cabbage cake candy carrot cashew cereal cheese cherry chestnut chili chip chocolate coconut cookie corn cracker
    croissant cucumber cupcake donut doughnut egg eggplant fig fruit garlic grape grapefruit hazelnut kiwi lemon lime
    loaf lollipop mango melon muffin mushroom olive onion orange pasta pea peach peanut pear pepper pie pineapple pizza
    plum pomegranate potato pretzel pumpkin radish raspberry sandwich sausage snack strawberry tomato vegetable waffle
    walnut watermelon

    balm beer butter caplet capsule cleaner cleanser cocoa coffee cola conditioner cream deodorant detergent gel glue
    gum honey ink jam juice ketchup lipstick lotion mascara milk moisturizer mustard oil paint perfume pill powder
    salt sauce serum shampoo soap soda soup spray sugar supplement syrup tea toner toothpaste vitamin water wine yogurt

    airplane bicycle bike boat bus car engine helicopter motorcycle plane robot rocket scooter ship tank tractor train
    truck van wagon

    cactus feather flower leaf orchid pebble plant rock rose seed shell stone tree tulip

    arm band bar base body cone cork cover cube cylinder door filter foot glass guard head heart house iron kit label
    leg light liner link marble net panel piece pyramid rest roll scale screen seat set sheet sign skull slide sphere
    spring stand star stick support swing tag tile tool top tower window wire
""")

# What names put after the noun, as in `Alarm_Clock_Vintage_Metal`.
MODIFIERS = _words("""
    acrylic aluminium aluminum bamboo brass bronze canvas cardboard ceramic chrome clay concrete copper cotton enamel
    fabric galvanized leather linen metal metallic nickel nylon oak plastic porcelain rubber silicone stainless steel
    stoneware suede terracotta titanium vinyl walnut wicker wood wooden wool zinc

    aqua beige burgundy charcoal clear coral cyan dark gold golden ivory khaki lavender magenta maroon multicolor
    multicolored multicolors navy silver tan taupe teal transparent tricolor turquoise violet

    deep flat hexagonal huge left long narrow oblong oval rectangle rectangular regular right round shallow short slim
    square standard tall thick thin tiny wide xl xs xxl

    adjustable antique assorted asst broken checked classic clean closed cordless damaged decorative deluxe dirty
    electric empty floral folded folding full glazed glossy handmade heavy matte modern natural old open original
    painted plain plated polished portable premium retro reusable rusted rustic rusty solid striped used vintage
    wired wireless worn woven
""")
