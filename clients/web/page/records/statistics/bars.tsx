const TONES = ["tone-party", "tone-danger", "tone-good"];

interface BarsProps {
  columns: string[];
  rows: { id: string; name: string; amounts: number[] }[];
}

/** A table of numbers, each with a bar on one scale. */
export function Bars({ columns, rows }: BarsProps) {
  const most = Math.max(1, ...rows.flatMap(({ amounts }) => amounts));
  return (
    <table class="bars">
      <thead>
        <tr>
          {["Creature", ...columns].map((column) => (
            <th key={column} scope="col" class="eyebrow">{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, amounts }) => (
          <tr key={id}>
            <th scope="row">{name}</th>
            {amounts.map((amount, column) => (
              <td key={column} class={TONES[column]}>
                {amount}
                <span class="bars-bar" style={{ width: `${100 * amount / most}%` }} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
