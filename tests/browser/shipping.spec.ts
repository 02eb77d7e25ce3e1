import { expect, test } from "@playwright/test";

test("the file opens with no error and asks for nothing else", async ({ page, baseURL }) => {
  const problems: string[] = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => {
    if (!request.url().startsWith(`${baseURL}`)) problems.push(request.url());
  });
  await page.goto("?lang=en");
  await expect(page.locator("body")).toContainText("Stepstar");
  expect(problems).toEqual([]);
});
