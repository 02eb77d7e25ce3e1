// The lessons, as found in `web/lessons`.
import { readdirSync, readFileSync } from "node:fs";

const root = new URL("../../web/lessons/", import.meta.url);

export const LANGUAGES = ["en", "zh-CN"];

export const LESSONS = readdirSync(root)
  .sort()
  .map((folder) => {
    const read = (file) => readFileSync(new URL(`${folder}/${file}`, root), "utf8");
    return { ...JSON.parse(read("lesson.json")), id: folder.replace(/^\d+-/, ""), read };
  });
