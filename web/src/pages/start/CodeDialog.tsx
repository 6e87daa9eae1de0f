// The start page's dialog for a room's code.

import { Dialog } from "../../ui/Dialog";
import { CodeForm } from "./CodeForm";

export function CodeDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Find a room" onClose={onClose}>
      <CodeForm />
    </Dialog>
  );
}
