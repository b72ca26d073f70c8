import type { APIContext } from "astro";
import type { Pack } from "../../core/exercises/pack.ts";
import { packJson } from "../../core/exercises/packJson.ts";
import { loadPacks } from "../../node/packs.ts";

export async function getStaticPaths(): Promise<{ params: { id: string }; props: { pack: Pack } }[]> {
  return [...(await loadPacks())].map(([id, pack]) => ({ params: { id }, props: { pack } }));
}

export function GET({ props }: APIContext<{ pack: Pack }>): Response {
  return Response.json(packJson(props.pack));
}
