// Which kept games can still be reviewed. A record may have expired, or be where it was imported from.

import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";

/** None until the backend has answered. If it cannot, all: a review's own page then says why. */
export function useReviewable(ids: string[]): string[] {
  const [reviewable, setReviewable] = useState<string[]>([]);
  useEffect(() => {
    let wanted = true;
    const answer = ids.length ? backend.reviewable(ids).catch(() => ids) : Promise.resolve([]);
    answer.then((found) => wanted && setReviewable(found));
    return () => {
      wanted = false;
    };
  }, [ids.join()]);
  return reviewable;
}
