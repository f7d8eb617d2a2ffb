import { register } from '../../platform/index.js';
import { LabPicker } from './lab-picker.js';

register('lab-picker', LabPicker);
