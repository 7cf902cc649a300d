import type { ViewAction } from "../../src/protocol/messages";
import { useHost } from "../host/host";
import { Button } from "./toolkit";

interface Props {
  action: ViewAction;
  secondary?: boolean;
  children: string;
}

export function ActionButton({ action, secondary, children }: Props) {
  const host = useHost();
  return (
    <Button secondary={secondary} onClick={() => host.send({ type: "action", action })}>
      {children}
    </Button>
  );
}
