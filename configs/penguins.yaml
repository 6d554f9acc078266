title: What makes a penguin heavy?
source: Palmer Station LTER
data: ../examples/penguins.csv
labels: {body_mass_g: Body mass (g), flipper_length_mm: Flipper length (mm), bill_length_mm: Bill length (mm),
         bill_depth_mm: Bill depth (mm), species: Species, sex: Sex}
models:
  Flipper: body_mass_g ~ flipper_length_mm
  Full: body_mass_g ~ flipper_length_mm + bill_length_mm + bill_depth_mm + species + sex
