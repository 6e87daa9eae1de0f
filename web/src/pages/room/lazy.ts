import { lazy } from "../../ui/lazy";

export const LazyRoomPage = lazy(async () => (await import("./RoomPage")).RoomPage);
