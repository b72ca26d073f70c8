/** QuickJS has no `Intl`, but the ES2023 library promises one. This is the part that a small game reaches for, in English. */

interface CompareOptions {
  sensitivity?: "base" | "accent" | "case" | "variant";
  numeric?: boolean;
}

const order = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Letters decide first, then accents, then case, with small letters before capitals. */
function compare(
  a: string,
  b: string,
  { sensitivity = "variant", numeric = false }: CompareOptions = {},
): number {
  const sortable = (text: string): string =>
    (numeric ? text.replace(/\d+/g, (digits) => digits.padStart(20, "0")) : text).normalize("NFD");
  const [left, right] = [sortable(a), sortable(b)];
  const bare = (text: string): string => text.replace(/\p{M}/gu, "");
  const byAccent = /accent|variant/.test(sensitivity) ? order(left.toLowerCase(), right.toLowerCase()) : 0;
  const byCase = /case|variant/.test(sensitivity) ? order(bare(right), bare(left)) : 0;
  return order(bare(left).toLowerCase(), bare(right).toLowerCase()) || byAccent || byCase;
}

function formatNumber(value: number, options: Intl.NumberFormatOptions = {}): string {
  const { minimumFractionDigits: least = 0, maximumFractionDigits: most = Math.max(least, 3) } = options;
  const [whole = "", decimals = ""] = value.toFixed(most).split(".");
  const kept = decimals.replace(/0+$/, "").padEnd(least, "0");
  return whole.replace(/\B(?=(\d{3})+$)/g, ",") + (kept && `.${kept}`);
}

/** A constructor that takes a locale, which it ignores, and options. */
function formatter<Options>(create: (options: Partial<Options>) => object): unknown {
  return function Formatter(_locale: unknown, options: Partial<Options> = {}): object {
    return create(options);
  };
}

export function installIntl(): void {
  Object.assign(globalThis, {
    Intl: {
      Collator: formatter<CompareOptions>((options) => ({
        compare: (a: string, b: string) => compare(a, b, options),
      })),
      NumberFormat: formatter<Intl.NumberFormatOptions>((options) => ({
        format: (value: number) => formatNumber(value, options),
      })),
      ListFormat: formatter<Intl.ListFormatOptions>(({ type = "conjunction" }) => ({
        format(list: Iterable<string>): string {
          const items = [...list];
          if (items.length < 2 || type === "unit") return items.join(", ");
          const link = `${items.length > 2 ? "," : ""} ${type === "disjunction" ? "or" : "and"} `;
          return items.slice(0, -1).join(", ") + link + items.at(-1);
        },
      })),
      PluralRules: formatter<Intl.PluralRulesOptions>(({ type }) => ({
        select(count: number): string {
          if (type !== "ordinal") return count === 1 ? "one" : "other";
          const isTeen = Math.floor(count / 10) % 10 === 1;
          return (!isTeen && ["other", "one", "two", "few"][count % 10]) || "other";
        },
      })),
    },
  });
  Object.assign(String.prototype, {
    localeCompare(this: string, other: unknown, _locale: unknown, options?: CompareOptions): number {
      return compare(`${this}`, `${other}`, options);
    },
  });
  Object.assign(Number.prototype, {
    toLocaleString(this: number, _locale: unknown, options?: Intl.NumberFormatOptions): string {
      return formatNumber(Number(this), options);
    },
  });
}
