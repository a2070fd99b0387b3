// What each heritage calls the ten ranks. A woman's title, where it differs, follows a slash.
const SHADOW =
  "Tenebrous, Shade, Squire, Knight, Void Knight, Void Lord/Void Lady, Duke/Duchess, Archduke/Archduchess, Highborn, King/Queen";

const TITLES: Readonly<Record<number, string>> = {
  1: "Yeoman, Baronet, Baron/Baroness, Reeve, Thane, Ealdor, Duke/Duchess, Aetheling, King/Queen, High King/High Queen",
  2: "Sayyid/Sayyida, Shayk/Shayka, Maulan/Maulana, Mu'allim/Mu'allima, Naquib/Naquiba, Qadi/Qadiya, Mushir/Mushira, Amir/Amira, Malik/Malika, Sultan/Sultana",
  3: "Jinin, Jo-chueh, Nan-chueh, Shi-chueh, Ta-chueh, Kun-chueh, Kou, Taikou, Ou/Jo-ou, Koutei",
  4: "Squire/Dame, Banner, Baron/Baroness, Viscount/Viscountess, Count/Countess, Marquis/Marquise, Duke/Duchess, Grand Duke/Grand Duchess, King/Queen, High King/High Queen",
  5: SHADOW,
  6: "Tribunus, Praefectus, Optio, Centurion, Principes, Legatus, Consul, Dux, Secondus, Primus",
  7: "Xutua, Tuona, Ona, Nuona, Turea, Rea, Nurea, Kauh, Sutah, Tah",
  8: "Laigus, Raigus, Amploth, Arintoth, Obeloth, Lithos, Kantos, Gigas, Extas, Tiatus",
  9: "Ensign, Corporal, Lieutenant, Commander, Captain, Commodore, Admiral, Warlord, Ipharsin/Ipharsia, Aulin/Aulia",
  10: SHADOW,
  11: "Neophyte, Acolyte, Adept, Esquire, Squire, Knight, Count/Countess, Viscount/Viscountess, Highness, Annointed",
};

const FEMALE = 2;

/** Empty for a heritage or a rank that has none. */
export function rankTitleOf(member: { heritage: number; gender: number; rank: number }): string {
  const forms = TITLES[member.heritage]?.split(", ")[member.rank - 1]?.split("/");
  return forms?.at(member.gender === FEMALE ? -1 : 0) ?? "";
}
