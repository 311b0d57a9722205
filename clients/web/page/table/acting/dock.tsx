import { useWorkspace } from "../workspace.ts";
import { Actions } from "./actions.tsx";
import { isUrgent, Prompts } from "./prompts.tsx";

/**
 * The panel for prompts and actions. An urgent prompt shows beside any pane, the rest only beside
 * the board.
 */
export function Dock({ byBoard }: { byBoard: boolean }) {
  const workspace = useWorkspace();
  const prompts = Object.values(workspace.view.prompts);
  const urgent = prompts.some((prompt) => isUrgent(workspace, prompt));
  const tool = workspace.tool.value;
  return (
    <section
      class={`dock ${urgent ? "urgent" : ""} ${prompts.length ? "asked" : ""}`}
      aria-label="Act"
      tabIndex={-1}
      hidden={!byBoard && !urgent}
    >
      <Prompts />
      <div class="dock-main" hidden={!byBoard}>
        {tool || <Actions asked={prompts.length > 0} />}
      </div>
    </section>
  );
}
