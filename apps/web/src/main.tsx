import './styles/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { BASE_PATH, queryClient } from './api/index.ts';
import { App } from './shell/app.tsx';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root');

createRoot(root).render(
  <QueryClientProvider client={queryClient}>
    {/* Fields that keep their value in the URL need it updated at once. */}
    <BrowserRouter basename={BASE_PATH} useTransitions={false}>
      <App />
    </BrowserRouter>
  </QueryClientProvider>,
);
