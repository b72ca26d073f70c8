import type { APIContext } from "astro";
import { loadPacks } from "../../node/packs.ts";
import type { Pack } from "../../packs/pack.ts";

export async function getStaticPaths(): Promise<{ params: { id: string }; props: { pack: Pack } }[]> {
  return [...(await loadPacks())].map(([id, pack]) => ({ params: { id }, props: { pack } }));
}

export function GET({ props }: APIContext<{ pack: Pack }>): Response {
  return Response.json(props.pack);
}
