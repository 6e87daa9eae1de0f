import { useLayoutEffect } from "preact/hooks";
import { namesTyped, type Text } from "../../text/format";

/** Keeps the colours' names unlike these people's, for as long as the calling screen is shown. */
export function useNamesApart(people: { name: Text }[]): void {
  const typed = people.flatMap(({ name }) => (typeof name === "string" ? name : []));
  useLayoutEffect(() => {
    if (typed.length === 0) return;
    namesTyped.value = typed;
    return () => {
      namesTyped.value = [];
    };
  }, [JSON.stringify(typed)]);
}
