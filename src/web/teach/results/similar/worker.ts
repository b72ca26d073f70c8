import { expose } from "comlink";
import { findSimilar } from "../../../../core/grading/similarity.ts";

expose(findSimilar);
