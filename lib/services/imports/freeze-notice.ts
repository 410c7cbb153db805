const FREEZES = "This first import freezes the plan. After it, a change of threshold, claim or device is an amendment.";

export function freezeNotice({ frozenAt, piloted }: { frozenAt: Date | null; piloted: boolean }): string[] {
  return frozenAt || piloted ? [] : [FREEZES];
}
