// What a group of processes has used so far. Each system tells it in its own way.

/** Of one process. */
export interface Usage {
  seconds: number;
  /** 0 where it is not known. */
  kilobytes: number;
  wantsCore?: boolean;
}

export type Sampler = () => Promise<Usage[]>;
