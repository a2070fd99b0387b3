/** By number, from 1. */
// biome-ignore format: a table reads best as one
const MATERIALS = [
  "Ceramic", "Porcelain", "Cloth", "Linen", "Satin", "Silk", "Velvet", "Wool", "Gem", "Agate",
  "Amber", "Amethyst", "Aquamarine", "Azurite", "Black Garnet", "Black Opal", "Bloodstone",
  "Carnelian", "Citrine", "Diamond", "Emerald", "Fire Opal", "Green Garnet", "Green Jade",
  "Hematite", "Imperial Topaz", "Jet", "Lapis Lazuli", "Lavender Jade", "Malachite", "Moonstone",
  "Onyx", "Opal", "Peridot", "Red Garnet", "Red Jade", "Rose Quartz", "Ruby", "Sapphire",
  "Smoky Quartz", "Sunstone", "Tiger Eye", "Tourmaline", "Turquoise", "White Jade", "White Quartz",
  "White Sapphire", "Yellow Garnet", "Yellow Topaz", "Zircon", "Ivory", "Leather",
  "Armoredillo Hide", "Gromnie Hide", "Reedshark Hide", "Metal", "Brass", "Bronze", "Copper",
  "Gold", "Iron", "Pyreal", "Silver", "Steel", "Stone", "Alabaster", "Granite", "Marble",
  "Obsidian", "Sandstone", "Serpentine", "Wood", "Ebony", "Mahogany", "Oak", "Pine", "Teak",
] as const;

export type MaterialName = (typeof MATERIALS)[number];

export function materialName(material: number): string {
  return MATERIALS[material - 1] ?? `Material ${material}`;
}

/** "Sword" becomes "Iron Sword". A name that says its material already, as "Salvaged Iron" does, stays. */
export function withMaterial(name: string, material: number | undefined): string {
  const word = MATERIALS[(material ?? 0) - 1];
  if (!word) return name;
  // "Rubies" says Ruby, but "Cloak" does not say Oak.
  const isSaid = new RegExp(`\\b${word.replace(/y$/, "(y|ie)")}(e?s)?\\b`, "i").test(name);
  return isSaid ? name : `${word} ${name}`;
}
