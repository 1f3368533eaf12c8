export const VERSION_7 = `
  -- A seat keeps the step from which a plain rule made its moves, and a score to beat says whether that happened.
  ALTER TABLE accounts ADD COLUMN played_out_from INTEGER;
  ALTER TABLE challenges ADD COLUMN played_out INTEGER NOT NULL DEFAULT 0;
`;
