import { expose } from "comlink";
import { findSimilar } from "../../../../labs/similarity.ts";

expose(findSimilar);
