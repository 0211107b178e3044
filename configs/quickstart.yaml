# A few small scenes from the built-in library: about a minute on two cores.
# Every key has a default, and docs/config.md lists them all.
scenes: 4
image: {width: 512, height: 512}
objects:
  count: [15, 80]       # a range of objects per scene; or write one number, or {choice: [10, 50]}
# assets:
#   objects: my_scans   # a folder of OBJ or glTF models, in place of the built-in library
