/** What a server or a hook asks of a sound table. Only those that we name are here. */
// biome-ignore format: a row for each family
export const SoundType = {
  speak: 0x01, idle: 0x02, attack: 0x03, attack2: 0x04, attack3: 0x05, specialAttack: 0x06,
  wound: 0x0c, wound2: 0x0d, wound3: 0x0e, death: 0x0f, grunt: 0x12,
  swoosh: 0x1e, swoosh2: 0x1f, swoosh3: 0x20, thump: 0x21, smash: 0x22,
  arrowWhiz: 0x27, bowPull: 0x2b, bowRelease: 0x2c, arrowLand: 0x2e, collision: 0x2f,
  hitFlesh: 0x30, hitLeather: 0x31, hitChain: 0x32, hitPlate: 0x33,
  footstep: 0x37, footstep2: 0x38, eat: 0x40, drink: 0x41, open: 0x42, close: 0x43,
  /** The first of eight. */
  ambient: 0x46,
  waterfall: 0x4e, logOut: 0x4f, logIn: 0x50, lifestoneOn: 0x51,
  attributeUp: 0x52, attributeDown: 0x53, skillUp: 0x54, skillDown: 0x55,
  healthUp: 0x56, healthDown: 0x57, shieldUp: 0x58, shieldDown: 0x59,
  enchantUp: 0x5a, enchantDown: 0x5b, fizzle: 0x5e, launch: 0x5f, explode: 0x60,
  create: 0x67, destroy: 0x68, lockpicking: 0x69,
  enterPortal: 0x6a, exitPortal: 0x6b, query: 0x6c, error: 0x6d, message: 0x6e,
  iconPickUp: 0x6f, iconDrop: 0x70, iconRefused: 0x71, buttonPress: 0x72,
  grabSlider: 0x73, releaseSlider: 0x74, targetSelected: 0x75, bell: 0x77, thunder: 0x85,
  raiseTrait: 0x8b, wield: 0x8c, unwield: 0x8d, receiveItem: 0x8e, pickUpItem: 0x8f, dropItem: 0x90,
  resistSpell: 0x91, lockpickFailed: 0x92, unlocked: 0x93, locked: 0x94, triggered: 0x95,
  spellExpired: 0x96, itemManaDepleted: 0x97,
} as const;

/**
 * What a server asks of a physics script table. Where a name ends in Up, the next number is the
 * same effect going down, and the family's other colours follow in pairs.
 */
// biome-ignore format: a row for each family
export const EffectType = {
  launch: 0x04, explode: 0x05,
  /** Red, orange, yellow, green, blue, purple. Shields have grey as well. */
  attributeUp: 0x06, skillUp: 0x12, shieldUp: 0x2b, enchantUp: 0x39,
  /** Red, blue, yellow: for health, mana and stamina. */
  healthUp: 0x1f, regenerationUp: 0x25,
  vitaeUp: 0x45, visionUp: 0x47,
  fizzle: 0x51, portalEntry: 0x52, portalExit: 0x53, breatheFlame: 0x54,
  create: 0x58, destroy: 0x59, projectileCollision: 0x5a,
  /** The first of twelve: low, middle and high, each left then right, each back then front. */
  splatter: 0x5b, spark: 0x67,
  hide: 0x74, unhide: 0x75, hidden: 0x76, levelUp: 0x8a,
} as const;
