import { render } from "preact";
import { expect, test, vi } from "vitest";
import { CodeForm } from "./CodeForm";

vi.mock("../../backend", async (original) => ({
  ...(await original()),
  backend: { rooms: { here: false, elsewhere: "https://rooms.example.org" } },
}));

test("on the static site, a code leads to the server that hosts its rooms", async () => {
  const assign = vi.spyOn(location, "assign").mockImplementation(() => {});
  const page = document.createElement("div");
  render(<CodeForm />, page);
  const field = page.querySelector("input") as HTMLInputElement;
  field.value = "f4n ycc";
  field.dispatchEvent(new Event("input"));
  field.form?.dispatchEvent(new Event("submit"));
  await vi.waitFor(() => expect(assign).toHaveBeenCalled(), { timeout: 30_000 });
  expect(assign).toHaveBeenCalledWith("https://rooms.example.org/t/F4NYCC");
});
