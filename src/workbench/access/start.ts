import { keepFocus } from "./keepFocus.ts";
import { offerSymbolKeys } from "./symbolKeys.ts";

keepFocus();
offerSymbolKeys();
