export { openPhone } from './phone.js';
export { serve } from './serve.js';
