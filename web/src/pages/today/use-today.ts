import { useEffect, useState } from "preact/hooks";
import { today } from "../../game/saved/dailies";

const CHECK_DATE_EVERY_MS = 5_000;

/** Follows the date past midnight, for a page that is left open. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const check = setInterval(() => setDay(today()), CHECK_DATE_EVERY_MS);
    return () => clearInterval(check);
  }, []);
  return day;
}
