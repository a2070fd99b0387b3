import type { ComponentChild } from "preact";
import { capitalised } from "../../common/text.ts";
import { faceChoices, type Garment, garmentChoices, NO_STYLE } from "../../game/login/creator.ts";
import { buildOf } from "../../game/login/heritages.ts";
import type { NewCharacter } from "../../protocol/messages/structures/new-character.ts";
import { useGame } from "../kit/context.ts";
import { useLoaded } from "../kit/loading.ts";
import { Feature, Shade, Stepper, Swatches } from "./choosers.tsx";
import type { StepProps } from "./draft.ts";
import { eyeSwatches, garmentSwatches, hairSwatches, skinSwatches } from "./swatches.ts";

function shaded(
  draft: NewCharacter,
  part: keyof NewCharacter["shades"],
  shade: number,
): NewCharacter {
  return { ...draft, shades: { ...draft.shades, [part]: shade } };
}

export function FaceStep({ creator, draft, change }: StepProps): ComponentChild {
  const { records } = useGame().assets;
  const gender = creator.genderOf(draft);
  const { face, shades } = draft;
  const { isHumanlike, hide } = buildOf(draft);
  const hair = isHumanlike ? "Hair" : "Body";
  const skins = useLoaded(() => skinSwatches(records, gender), [gender]);
  const hairs = useLoaded(() => hairSwatches(records, gender, shades.hair), [gender, shades.hair]);
  const eyes = useLoaded(() => eyeSwatches(records, gender), [gender]);
  const skin = skins?.[Math.min(Math.floor(shades.skin * skins.length), skins.length - 1)];

  const bound = (key: keyof typeof face): { value: number; choose(value: number): void } => ({
    value: face[key],
    choose: (value) => change({ ...draft, face: { ...face, [key]: value } }),
  });
  const shapes = (key: keyof typeof face, label: string): ComponentChild => {
    const names = faceChoices(gender)[key].map((_, index, all) => `${index + 1} of ${all.length}`);
    return <Stepper label={label} names={names} {...bound(key)} />;
  };

  return (
    <>
      <Feature name={hide}>
        <Swatches
          label={`${hide} tone`}
          swatches={skins}
          value={skin?.value ?? 0}
          choose={(shade) => change(shaded(draft, "skin", shade))}
        />
      </Feature>
      <Feature name={hair}>
        {shapes("hairStyle", `${hair} style`)}
        <Shade
          label={`${hair} shade`}
          value={shades.hair}
          choose={(shade) => change(shaded(draft, "hair", shade))}
        />
        <Swatches label={`${hair} colour`} swatches={hairs} {...bound("hairColour")} />
      </Feature>
      <Feature name="Eyes">
        {isHumanlike && shapes("eyes", "Eyes")}
        <Swatches label="Eye colour" swatches={eyes} {...bound("eyeColour")} />
      </Feature>
      {isHumanlike && <Feature name="Nose">{shapes("nose", "Nose")}</Feature>}
      {isHumanlike && <Feature name="Mouth">{shapes("mouth", "Mouth")}</Feature>}
    </>
  );
}

function GarmentLine(props: StepProps & { readonly garment: Garment }): ComponentChild {
  const { creator, draft, change, garment } = props;
  const { records } = useGame().assets;
  const gender = creator.genderOf(draft);
  const { clothes, shades } = draft;
  const { style, colour } = clothes[garment];
  const swatches = useLoaded(
    () => garmentSwatches(records, gender, draft, garment),
    [gender, style, shades[garment]],
  );
  const names = garmentChoices(gender)[garment].map(({ name }) => name);
  if (names.length === 0) return null;
  const name = capitalised(garment);
  const mayGoWithout = garment === "headgear";
  const wear = (choice: Partial<(typeof clothes)[Garment]>): void =>
    change({ ...draft, clothes: { ...clothes, [garment]: { style, colour, ...choice } } });
  return (
    <Feature name={name}>
      <Stepper
        label={name}
        names={mayGoWithout ? ["None", ...names] : names}
        first={mayGoWithout ? NO_STYLE : 0}
        value={style}
        choose={(chosen) => wear({ style: chosen })}
      />
      {style !== NO_STYLE && (
        <>
          <Shade
            label={`${name} shade`}
            value={shades[garment]}
            choose={(shade) => change(shaded(draft, garment, shade))}
          />
          <Swatches
            label={`${name} colour`}
            swatches={swatches}
            value={colour}
            choose={(chosen) => wear({ colour: chosen })}
          />
        </>
      )}
    </Feature>
  );
}

export function ClothesStep(props: StepProps): ComponentChild {
  const garments = Object.keys(props.draft.clothes) as Garment[];
  return garments.map((garment) => <GarmentLine key={garment} garment={garment} {...props} />);
}
